trains:
  2: {price: 45, count: 4, rusts_on: 4}
  3: {price: 75, count: 3, rusts_on: [6, 6+S]}
  4: {price: 110, count: 2}
  6: {price: 145, count: 2}
  6+S:
    stops: 6
    price: 190
    count: 5
    trade_in: {4: 110}
    assumed: The summary gives no length for the 6+S; its name suggests six stops.
