use: {two_yellow_tiles: {}, sells_in_blocks: {}}

vars:
  operated: {of: company, type: bool}  # it has been through a dividend step
  hotel: {of: hex, type: Company, label: Hotel}
  token_used: {type: bool, reset: turn}  # on a hotel, or by the Terminal Company

values:
  score: player.cash + sum(player.shares(c) * c.price for c in companies)
  share_price: share.company.price * share.percent * share.company.share_count / 100
  float_percent: 50
  float_capital: company.price * company.share_count
  sale_moves: 1
  sold_out: false
  payout_moves: -1 if paid == 0 else 2 if paid >= 2 * company.price else 1 if paid >= company.price else 0
  token_cost: company.next_token_cost * city.track_distance(company)
  emergency_ceiling: max(t.price for t in game.bank_trains)

  five_share:
    text: Whether a company has five shares, and not ten.
    args: {company: Company}
    type: bool
    base: company.share_count == 5
  hotel_bonus: {text: What a hotel adds to each of its company's routes., type: money, base: 20 if game.phase >= 5 else 10}
  paid_for_ten_shares:
    text: Whether a company that has floated as it is founded is paid for converting then.
    type: bool
    base: true

actions:
  hotel:
    name: Build a hotel
    text: >-
      In place of a station, a company may put a token on a town that it reaches as a hotel, at the same price. A hex
      holds one hotel. It blocks nobody, and is no station.
    at: place_token
    if: operator.tokens_left > 0 and turn.tokens_placed == 0 and not game.token_used
    because: "{actor} has no token left, or has placed one in this turn."
    args:
      place: "[s.hex for s in operator.reach if s.kind == town and s.hex.hotel == None]"
    do:
      - pay: {from: operator, to: bank, amount: "token_cost(operator, place.stops[0])", shortfall: refuse}
      - discard_token: operator
      - set: {place.hotel: operator, game.token_used: true}

modifiers:
  not_before_operating:
    text: A company's shares can be sold only once it has operated.
    forbid: sell_shares
    if: not company.operated
    because: "{company} has not operated yet."
  five_share_ceiling:
    text: The price of a five-share company never passes 200.
    value: may_enter
    if: five_share(company) and price > 200
    set: false
  five_share_trains:
    text: A five-share company may own two trains, and only one in phase 4.
    value: train_limit
    if: five_share(company)
    set: 1 if game.phase >= 4 else 2

  one_token_a_turn: {text: A hotel is the turn's token., value: token_allowance, if: game.token_used, set: 0}
  hotels:
    name: Hotel
    text: Each of a company's own hotels on a route adds 10 to it, or 20 from phase 5, but not for a 3E-train.
    value: stop_bonus
    if: stop.hex.hotel == company and train != '3E'
    add: hotel_bonus
  northern_edge:
    text: Track may point at A4 and A6, but they are no stops, and so give no company a route.
    value: makes_route
    if: stop.hex in [A4, A6]
    set: false

  one_of_each_train:
    text: In a turn, a company buys only one train of each type from the bank, apart from the 6 and the 3E.
    forbid: buy_train
    if: not source.is_company and train in turn.bank_trains and train.front != 6
    because: "{company} has bought a {train}-train from the bank in this turn."
  sides_stay:
    text: A train keeps the side that it was first bought on.
    forbid: buy_train
    if: source == pool and train not in pool.trains
    because: A train keeps the side that it was first bought on.
  help_only_an_empty_treasury:
    text: The president may help with another company's train only if the treasury is empty and no shares were sold.
    forbid: buy_train
    if: source.is_company and price > company.cash and (company.cash > 0 or count(turn.sold) > 0)
    because: The president may help with another company's train only if the treasury is empty and no shares were sold.

triggers:
  operated:
    when: dividend_paid
    do:
      - set: {e.company.operated: true}
