use:
  incremental_capital: {}
  half_dividends: {}
  company_auctions: {}
  loans_for_trains: {}
  loans_for_track: {}
  loans_lower_final_prices: {}
  conversions: {}
  group_mergers: {}
  national_holds_back: {places: [L12]}

params:
  national: CN
  loan_proceeds: 45
  most_loans: 5
  most_minor_loans: 2
  default_moves: 2
  most_minor_par: {type: money, value: 135}
  least_major_par: {type: money, value: 70}
  second_tile_fee: {type: money, value: 20}
  closed_at_first: {type: "list[Hex]", value: [M13]}
  bonus_city: {type: Hex, value: D2}
  capitals: {type: "list[Hex]", value: [F16, L12, O7]}
  capital_bonus: {type: money, value: 40}
  private_bonus: {type: money, value: 10}

values:
  is_minor: {base: minor in company.tags, text: Whether a company is a minor.}

  # Private companies
  opening_price: {base: card.price * 2 / 3, text: The least first bid for a private company.}
  least_price: 1
  most_price: card.price

  # Shares
  float_percent: 20
  hold_limit: 70 if count(players) == 2 else 60

  # Starting companies
  may_be_auctioned:
    text: Whether a company that has not been started may be put up for auction.
    base: is_minor(company) and (game.phase >= 3 or green_minor not in company.tags)
  auction_par:
    text: The price of a minor that is won with a bid.
    base: price_at_most(min(bid / 2, most_minor_par), par)
  is_isolated:
    text: Whether no track from a hex's cities leads to a stop.
    args: {company: Company, hex: Hex}
    type: bool
    base: not hex.has_track or all(count(s.reach(company)) == 0 for s in hex.cities)
  may_be_home:
    text: Whether a major may start in a city.
    args: {company: Company, city: Stop}
    type: bool
    base: count(city.hex.tokens) == 0 and city.open_to(company)

  # Operating
  lay_allowance: 2

  # Loans, mergers and nationalization
  may_merge: {base: is_minor(company), text: Whether a company takes part in merger rounds.}
  may_convert: {base: conversion in company.zones, text: Whether a company may convert by itself.}
  may_be_formed: {base: major in company.tags, text: Whether a company may be formed by a conversion or a merger.}
  nationalization_moves:
    text: How many cells a price moves left as its company is nationalized, at {default_moves} for each loan.
    base: 1 + default_moves * company.loans
  may_start_again: {base: not is_minor(company), text: Whether a company that has been nationalized can be started again.}

funding:
  buy_train: [treasury]

actions:
  buy_private:
    text: >-
      In phases 3 to 5, at any point of its turn in an operating round, a minor or major may buy a private company from
      any player, for anything up to its face value but not for nothing.
    at: [company_turn, before_interest, closing]
  redeem:
    name: Redeem shares
    text: As its turn starts, a major may buy any number of its own shares from the pool, at the market price.
    use: redeem_shares
    at: redeeming
    uses: {count: 1, per: turn}

templates:
  route_bonus_at:
    of: card
    text: For the company that owns it, a paid stop is worth {private_bonus} more at {places:or}. No train doubles this.
    params: {places: {type: "list[Hex]"}}
    modifiers:
      bonus: {value: stop_bonus, if: company == self.owner and stop.hex in places, add: private_bonus}

modifiers:
  privates_in_operating_rounds:
    topic: Cards
    text: No private company is bought in a merger round, nor by the national railway, {national}.
    value: privates_for_sale
    if: game.round != operating or operator == national
    final: false
  idle_national:
    topic: The national railway
    text: The national railway never operates, and its private companies pay nothing.
    value: income
    if: card.owner == national
    set: 0

  majors_from_phase_4:
    text: Only majors are founded in this way, and only from phase 4.
    forbid: par
    if: game.phase < 4
    because: No major can be founded before phase 4.
  minors_need_a_home:
    topic: Minor companies
    text: No minor can be auctioned while there is no empty city for its home station.
    value: may_be_auctioned
    if: not any(s.free_slots == s.slots for s in cities)
    set: false
  major_pars:
    text: A major's par price is {least_major_par} or more.
    forbid: par
    if: price < least_major_par
    because: A major's par price is {least_major_par} or more.
  majors_need_a_home:
    topic: Founding and floating
    text: A major cannot be started if there is no city for its home station.
    forbid: par
    if: major in company.tags and game.phase >= 4 and not any(may_be_home(company, s) for s in cities)
    because: There is no city for the home station of {company}.
  minor_ceiling:
    topic: Stock market
    text: A minor in an orange cell of the market moves no further right.
    value: may_enter
    if: is_minor(company) and ceiling in company.zones and column > company.column
    set: false
  sell_after_operating:
    text: A major's shares can be sold only once it has operated.
    forbid: sell_shares
    if: not company.has_operated
    because: "{company} has not operated yet."

  president_sells:
    value: sale_moves
    set: 1 if turn.seller_presided else 0
  dividend_moves:
    text: >-
      The price moves one cell left if nothing is paid out. Otherwise a minor's moves one cell right, and so does a major's
      if it pays out at least its price.
    value: payout_moves
    set: -1 if paid == 0 else 1 if is_minor(company) or paid >= company.price else 0

  stations_by_distance:
    text: >-
      A station costs its printed price times the distance from the company's nearest one, counted straight from hex to
      hex. It is paid in cash, without loans.
    value: token_cost
    set: company.next_token_cost * min(s.hex.distance(city.hex) for s in company.stations)
  one_upgrade:
    text: Only one of a turn's tiles may be an upgrade. Covering a printed yellow hex is an upgrade.
    forbid: lay_tile
    if: turn.upgrades > 0 and hex.color != white
    because: "{company} has already upgraded in this turn."
  different_hexes:
    text: A turn's tiles go on different hexes.
    forbid: lay_tile
    if: hex in turn.hexes
    because: "{company} has already laid a tile on {hex} in this turn."
  second_tile:
    text: A turn's second tile costs {second_tile_fee}, on top of its terrain.
    value: tile_cost
    if: turn.tiles_laid > 0
    add: second_tile_fee
  closed_hexes:
    text: Until phase 3, no tile may be laid on {closed_at_first:or}.
    forbid: lay_tile
    if: game.phase < 3 and hex in closed_at_first
    because: "{hex} is closed until phase 3."
  most_exits:
    text: Of the tiles in the supply that fit a city, one with the most exits must be laid.
    forbid: lay_tile
    if: tile.cities > 0 and any(t.color == tile.color and t.exits > tile.exits for t in hex.upgrades)
    because: A tile with more exits fits on {hex}.

  capital_bonus:
    name: Capital bonus
    text: A route that is paid for {bonus_city} and for {capitals:or} earns {capital_bonus} more, which a 2+2 or 5+5E doubles.
    value: route_bonus
    if: route.serves(bonus_city) and any(route.serves(h) for h in capitals)
    add: capital_bonus * (2 if route.train in ['2+2', '5+5E'] else 1)

  minor_loans:
    topic: Credit
    text: A minor may have only {most_minor_loans} loans.
    value: loan_limit
    if: is_minor(company)
    set: most_minor_loans
  compulsory_train:
    text: >-
      A company with no train must buy one, with or without a route, if its cash and the loans that it may still take
      cover the cheapest that the bank has. Its president never pays.
    value: must_own_train
    set: company.cash + borrowing_room(company) >= min(t.price for t in game.bank_trains)
  two_player_trains:
    text: With two players, three 2-trains, two 3-trains and one each of the 4 to 7 are left out.
    value: train_supply
    if: count(players) == 2
    add: -3 if train == 2 else -2 if train == 3 else -1
  minor_train_limit:
    text: A minor may own two trains, and from phase 4 only one.
    value: train_limit
    if: is_minor(company)
    set: 2 if game.phase < 4 else 1
  no_early_trade_in:
    text: No train is traded in before phase 8 has started.
    forbid: buy_train
    if: game.phase < 8 and trade_in != None
    because: No train is traded in before phase 8.

triggers:
  set_up:
    text: >-
      The national railway starts with a station in Toronto. Until phase 3, neutral markers fill Timmins and the
      trackless city of Montreal. They do not block routes.
    when: game_started
    do:
      - put_token: {company: national, city: "F16.cities[0]"}
      - put_neutral: D2.cities[0]
      - put_neutral: L12.cities[2]
  major_home:
    text: >-
      A major that is started in a stock round at once places its home station, on a hex that has no station. If there is
      such a hex whose track leads to no stop, or that has no track, it must be one of those.
    when: parred
    if: game.round == stock and major in e.company.tags
    do:
      - let: {open: "[s for s in cities if may_be_home(e.company, s)]"}
      - let: {isolated: "[s for s in open if is_isolated(e.company, s.hex)]"}
      - choose: {name: home, by: e.company, from: isolated if count(isolated) > 0 else open}
      - put_token: {company: e.company, city: home}
  held_back_token:
    topic: The national railway
    text: Where tile 639 is laid, {national} at once places the token that it holds back, unless it has one there.
    when: tile_laid
    if: e.tile == 639 and national not in e.hex.tokens
    do:
      - put_token: {company: national, city: "e.hex.cities[0]"}
