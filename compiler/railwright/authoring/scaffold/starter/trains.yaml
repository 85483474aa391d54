# Trains are sold in this order. A train's id is also how many stops it makes, unless it has `stops`.
trains:
  2: {price: 80, count: 4, rusts_on: 4}
  3: {price: 180, count: 3}
  4: {price: 300, count: unlimited}
