# A train's number counts only cities and off-board areas.
trains:
  2: {price: 100, count: 5, free: [town], rusts_on: 4}
  3: {price: 180, count: 4, free: [town], rusts_on: 6}
  4: {price: 300, count: 3, free: [town], use: {obsolete_on: 7}}
  5: {price: 450, count: 2, free: [town]}
  6: {price: 630, count: 1, free: [town]}
  7: {price: 700, count: 1, free: [town]}
  4D: {price: 800, count: 5, free: [town], multiplier: {city: 2, offboard: 2}}
