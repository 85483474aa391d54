values:
  bid_increment: {base: 5, text: The least raise in the opening auction.}
  bid_multiple: {base: 1, text: Bids in the opening auction go up in steps of this size.}
  only_top_bid_binds: {type: bool, base: false, text: Whether a bid that has been beaten frees its cash.}
  early_home_stations:
    text: Whether home stations are placed as an operating round starts, and not on each company's first turn.
    type: bool
    base: false

flows:
  main:
    do:
      - {id: auction, call: auction}
      - id: cycle
        repeat: forever
        do:
          - {id: stock, call: stock}
          - {id: operating_set, call: operating_set}

  auction:
    name: Opening auction
    round: auction
    do:
      - id: bidding
        step: waterfall_auction
        increment: bid_increment
        multiple: bid_multiple
        only_top_bid_binds: only_top_bid_binds

  stock:
    name: Stock round
    round: stock
    do:
      - id: trading
        step: trading
      - {id: sold_out, call: raise_sold_out}

  operating_set:
    name: Set of operating rounds
    do:
      - id: rounds
        repeat: game.phase.operating_rounds
        do:
          - {id: operating, call: operating}

  operating:
    name: Operating round
    round: operating
    do:
      - {id: income, call: pay_income}
      - id: early_homes
        if: early_home_stations
        each: company
        in: operating_order
        do:
          - {step: home_token, for: company}
      - id: turns
        operate: operating_order
        do:
          - {id: home, step: home_token}
          - {id: track, step: lay_tile}
          - {id: station, step: place_token}
          - {id: run, step: run}
          - {id: dividend, step: dividend}
          - {id: trains, step: buy_train}
          - {id: closing, window: closing}

modifiers:
  first_round_sales:
    forbid: sell_shares
    if: game.round == stock and game.rounds(stock) == 1
    because: Nothing is sold in the first stock round.
  # The company may yet buy a private company that opens a hex or waives a cost.
  track_waits: {value: waits, if: step == lay_tile and turn.tiles_laid == 0, set: true}

  uncounted_zones:
    value: counts_toward_limit
    if: yellow in company.zones or orange in company.zones or brown in company.zones
    set: false
  uncapped_zones: {value: hold_limit, if: orange in company.zones or brown in company.zones, set: 100}
  brown_zone:
    value: may_buy_again
    if: brown in share.company.zones
    set: count(c for c in turn.bought if c == share.company) == turn.purchases

triggers:
  auction_income:
    when: all_passed
    do:
      - call: pay_income
  settle_home:
    text: >-
      If a home station already stands on a hex with two cities and no track, whoever lays the first tile there chooses
      its city.
    when: tile_laid
    if: e.first_track and count(e.hex.cities) > 1
    do:
      - each: company
        in: "[c for c in e.hex.tokens if c.home == e.hex]"
        do:
          - lift_token: {company: company, hex: e.hex}
          - {step: home_token, by: e.company if e.company != None else company, for: company}

funding:
  buy_train:
    - treasury
    - {source: president_cash, company_trains: true}
    - president_sales
    - bankruptcy

endings:
  bank:
    when: bank_broke
    after: operating_set
  bankrupt:
    when: bankrupt
