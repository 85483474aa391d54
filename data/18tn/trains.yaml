# A 3' and a 6' run like a 3 and a 6. They are types of their own because each starts a phase.
trains:
  2: {price: 80, count: 5, rusts_on: 4}
  3: {price: 180, count: 3, rusts_on: 6}
  3b: {name: 3', price: 180, count: 2, rusts_on: 6}
  4: {price: 300, count: 3, use: {obsolete_from: 6½}}
  5: {price: 450, count: 2}
  6: {price: 600, count: 1}
  6b: {name: 6', price: 600, count: 1}
  8: {price: 700, count: 7}
