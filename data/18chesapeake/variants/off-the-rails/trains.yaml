trains:
  2: {count: 5}
  3: {count: 4}
  4: {count: 3}
  5: {count: 2}
  D: {price: 1100, trade_in: {4: 800, 5: 800, 6: 800}}
