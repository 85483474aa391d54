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
        text: >-
          In turn, buy the cheapest private company, bid at least {bid_increment:money} more on another, or pass. Once
          the cheapest is sold, the next goes to its only bidder, or its bidders contest it. If all pass, the first
          private company gets cheaper; once that is sold, those that are owned pay their income instead.
        step: waterfall_auction
        increment: bid_increment
        multiple: bid_multiple
        only_top_bid_binds: only_top_bid_binds

  stock:
    name: Stock round
    round: stock
    do:
      - id: trading
        text: >-
          In turn, sell any shares and buy one, or found a company by buying its president's certificate. The round
          ends when all pass in a row. The player after the last to act starts the next.
        step: trading
      - {id: sold_out, call: raise_sold_out, text: Each sold-out company rises one row.}

  operating_set:
    name: Set of operating rounds
    do:
      - id: rounds
        text: The phase at the end of the stock round sets the number of operating rounds.
        repeat: game.phase.operating_rounds
        do:
          - {id: operating, call: operating}

  operating:
    name: Operating round
    round: operating
    do:
      - {id: income, call: pay_income, text: Private companies pay their income.}
      - id: early_homes
        if: early_home_stations
        each: company
        in: operating_order
        do:
          - {step: home_token, for: company}
      - id: turns
        text: Each floated company takes a turn, highest price first.
        operate: operating_order
        do:
          - {id: home, step: home_token}
          - {id: track, step: lay_tile, text: "Lay or upgrade a tile, paying for any terrain."}
          - {id: station, step: place_token, text: Place a station in a city that the company reaches.}
          - {id: run, step: run, text: Run the trains.}
          - {id: dividend, step: dividend, text: "Pay out and move right, or withhold and move left."}
          - {id: trains, step: buy_train, text: Buy trains. A company with a route must own one.}
          - {id: closing, window: closing}

modifiers:
  first_round_sales:
    text: Nothing is sold in the first stock round.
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
    text: In the brown zone, a player may buy several shares of one company in a turn.
    value: may_buy_again
    if: brown in share.company.zones
    set: count(c for c in turn.bought if c == share.company) == turn.purchases

triggers:
  auction_income:
    text: If all pass in the opening auction after the first private company is sold, those that are owned pay their income.
    when: all_passed
    do:
      - call: pay_income
  settle_home:
    text: Whoever lays the first tile on a home hex with two cities chooses which of them gets the home station.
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
    - source: president_cash
      company_trains: true
      text: The president adds exactly what is missing for the cheapest train, or for another company's up to face value.
    - source: president_sales
      text: The president sells shares, no more than needed, and must keep this presidency.
    - {source: bankruptcy, text: "If that is not enough, the president is bankrupt."}

endings:
  bank:
    text: The bank runs out of money. The current set of operating rounds is finished, or in a stock round the next set.
    when: bank_broke
    after: operating_set
  bankrupt:
    text: A player goes bankrupt. The game ends at once.
    when: bankrupt
