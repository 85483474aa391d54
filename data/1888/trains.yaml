trains:
  2: {price: 80, count: 7, rusts_on: 4}
  3: {price: 180, count: 6, rusts_on: 6}
  4: {price: 300, count: 5, rusts_on: D}
  5: {price: 500, count: 3}
  6: {price: 630, count: 2}
  D: {stops: unlimited, price: 900, count: unlimited, trade_in: {4: 700, 5: 700, 6: 700}}
