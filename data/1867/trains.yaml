# A train passes any number of towns, and is paid for them only where it has stops to spare.
trains:
  2: {price: 100, count: 10, rusts_on: 4, free: town, pays: 2, pays_first: [city, offboard]}
  3: {price: 225, count: 7, rusts_on: 6, free: town, pays: 3, pays_first: [city, offboard]}
  4: {price: 350, count: 4, rusts_on: 8, free: town, pays: 4, pays_first: [city, offboard]}
  5: {price: 550, count: 4, free: town, pays: 5, pays_first: [city, offboard]}
  6: {price: 650, count: 2, free: town, pays: 6, pays_first: [city, offboard]}
  7: {price: 800, count: 2, free: town, pays: 7, pays_first: [city, offboard]}

  # A train that is traded in is worth half its price, and something must be left to pay.
  8:
    price: 1000
    count: unlimited
    free: town
    pays: 8
    pays_first: [city, offboard]
    trade_in: {5: 725, 6: 675, 7: 600, 8: 500, 2+2: 700, 5+5E: 250}
  2+2:
    stops: 2
    price: 600
    count: unlimited
    available_in: 8
    free: town
    pays: 2
    pays_first: [city, offboard]
    multiplier: 2
    trade_in: {5: 325, 6: 275, 7: 200, 8: 100, 2+2: 300}
  5+5E:
    stops: 5
    free: [city, town]
    price: 1500
    count: unlimited
    available_in: 8
    pays: 5
    pays_first: offboard
    multiplier: 2
    trade_in: {5: 1225, 6: 1175, 7: 1100, 8: 1000, 2+2: 1200, 5+5E: 750}
