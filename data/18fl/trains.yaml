trains:
  2: {price: 100, count: 5, free: town, rusts_on: 4}
  3: {price: 200, count: 4, free: town, rusts_on: 6}
  4: {price: 400, count: 3, free: town}
  5: {price: 500, count: 2, free: town}
  6: {price: 600, count: unlimited, free: town}
  3E:
    side_of: 6
    price: 600
    free: town
    multiplier: {city: 2, offboard: 2, town: 0}
    modifiers:
      two_cities:
        text: A 3E-train must visit at least two cities or off-boards.
        forbid: route
        if: count(s for s in route.stops if s.kind != town) < 2
        because: A 3E-train must visit at least two cities or off-boards.
