use: {brown_from_pool: {}}

values:
  stock_turn: sell_buy_sell
  track_rule: permissive

vars:
  last_train_from_company: {type: bool, reset: turn, visibility: hidden}

triggers:
  note_seller:
    when: train_moved
    if: e.target.is_company
    do:
      - set: {game.last_train_from_company: e.source.is_company}

modifiers:
  port_stations:
    name: Port, for each station
    text: A port pays its value once for each of the company's stations on the route.
    value: route_bonus
    if: port in route.stops[0].tags or port in route.stops[-1].tags
    # The stop itself has paid once already.
    add: >-
      sum(stop_value(company, s, route.train) for s in [route.stops[0], route.stops[-1]] if port in s.tags)
      * (count(s for s in route.stops if company in s.tokens) - 1)
  port_needs_two_stops:
    forbid: route
    if: count(route.stops) < 3 and any(port in s.tags for s in route.stops)
    because: A route to a port needs two other stops.
  port_is_no_route: {value: makes_route, if: port in stop.tags, set: false}

  one_of_each_train:
    forbid: buy_train
    if: not source.is_company and train in turn.bank_trains
    because: "{company} has bought a {train}-train from the bank in this turn."
  # On 18xx.games the step still waits for a pass when only that rule stands in the way. It does not wait
  # after a purchase from the bank that leaves no train on offer.
  trains_wait:
    value: waits
    if: >-
      step == buy_train and count(turn.bank_trains) > 0
      and (game.last_train_from_company or any(t not in turn.bank_trains for t in game.bank_trains)
      or any(count(c.trains) > 0 for c in companies if c != company))
      and any(count(company.trains) < train_limit(company) and t.price <= company.cash
      or any(0 < t.trade_price(old) <= company.cash for old in company.trains) for t in game.bank_trains)
    set: true
