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
    modifiers:
      terminus:
        name: End stop counted twice
        value: route_bonus
        add: max(stop_value(company, route.stops[0], self), stop_value(company, route.stops[-1], self))
        assumed: The station bonus is doubled with the stop, and a contract's bonus is not.
