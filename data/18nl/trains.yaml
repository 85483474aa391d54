trains:
  2: {price: 80, count: 6, rusts_on: 4}
  3: {price: 180, count: 5, rusts_on: 6}
  4: {price: 300, count: 5, rusts_on: D}
  5: {price: 450, count: 3}
  6: {price: 630, count: 3}
  D: {stops: unlimited, price: 1100, count: unlimited, available_in: 6, trade_in: {4: 800, 5: 800, 6: 800}}
