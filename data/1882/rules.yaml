use: {two_yellow_tiles: {}, second_tile_fee: 20}

params:
  spares: {type: "list[Train]", value: [3, 4, 5, 6]}
  subsidy: {type: money, value: 20}
  bay_bonus: {type: money, value: 100}

vars:
  rebellion_train: {type: Train}
  rebellion_over: {type: bool}
  spare_on_top: {type: Train}
  neutral_left: {of: company, type: number, label: Neutral tokens}
  neutral_placed: {type: bool, reset: turn}
  neutral_hexes: {type: "list[Hex]"}  # oldest first
  sc_home: {type: Hex}

values:
  stock_turn: sell_buy_sell
  track_rule: permissive
  returns_to_pool: false
  train_supply: train.printed_count - (1 if train in spares else 0)
  # The fishing grounds let a company run, but do not oblige it to own a train.
  may_have_help: count(company.trains) == 0 and company.has_route

  is_home:
    text: Whether a hex is a company's home.
    args: {company: Company, hex: Hex}
    type: bool
    base: hex == (game.sc_home if company == SC else company.home)
  may_leave:
    text: >-
      Whether a station may be moved off a hex. A home station may not where there is a neutral token, and the oldest
      neutral token never may.
    args: {company: Company, hex: Hex}
    type: bool
    base: hex != game.neutral_hexes[0] if company == CN else not (is_home(company, hex) and CN in hex.tokens)

flows:
  auction:
    do:
      - {id: bidding, step: waterfall_auction, multiple: 5, discounted: cards}

  add_spare_train:
    do:
      - return: game.next_train not in spares
      - set: {game.spare_on_top: game.next_train}
      - add_train: game.next_train

  place_sc_home:
    do:
      - choose: {name: home, by: SC, from: "[s for s in cities if s.open_to(SC) or CN in s.tokens]"}
      - return: home == None
      - choose:
          name: token_to_replace
          by: SC
          from: "[c for c in home.tokens if c == CN]"
          optional: home.open_to(SC)
          auto: not home.open_to(SC)
      - if: token_to_replace == CN
        then:
          - lift_station: {company: CN, city: home}
          - discard_token: CN
      - put_token: {company: SC, city: home, forced: true}
      - set: {game.sc_home: home.hex}

actions:
  neutral_token:
    name: Place the neutral token
    text: >-
      As its station for a turn, a company that has a neutral token may place it for nothing in a city that it reaches,
      on a hex that has none. It fills a slot but blocks nobody, and belongs to the Canadian National.
    at: place_token
    if: actor.company.neutral_left > 0 and turn.tokens_placed == 0
    because: "{actor} has no neutral token, or has placed a station in this turn."
    args:
      city: "[s for s in actor.company.reach if s.kind == city and s.open_to(CN)]"
    do:
      - put_token: {company: CN, city: city}
      - set: {actor.company.neutral_left: actor.company.neutral_left - 1, game.neutral_placed: true}

modifiers:
  fishing_is_no_route:
    text: Track that leads only to the fishing grounds does not oblige a company to own a train.
    value: must_own_train
    if: all(all(other.hex == B6 for other in station.reach(company)) for station in company.stations)
    set: false
  one_token_a_turn:
    text: A neutral token is the turn's station.
    value: token_allowance
    if: game.neutral_placed
    set: 0
  hudson_bay:
    name: Hudson Bay bonus
    text: A route from Hudson Bay to Northern Alberta or Western Canada earns {bay_bonus} more.
    value: route_bonus
    if: route.serves(B12) and (route.serves(B2) or route.serves(I1))
    add: bay_bonus

triggers:
  draws:
    text: >-
      At the start, draw in the open which of {spares} brings the rebellion, and of which company the Trestle Bridge
      carries a share: any but CN and SC.
    when: game_started
    do:
      - draw: {name: train, from: spares}
      - draw: {name: company, from: [CNR, CPR, GT, HBR, QLL]}
      - set: {game.rebellion_train: train, TB.share_of: company}

  subsidy:
    text: The bank pays a company {subsidy} for each yellow tile that it has laid on one of the rebellion's hexes.
    when: tile_laid
    if: rebellion in e.hex.tags and e.tile.color == yellow
    do:
      - pay: {from: bank, to: e.company, amount: subsidy}

  rebellion:
    text: >-
      The rebellion comes with the first train of the type that was drawn, unless that is the spare, and then with the
      next. Every yellow tile on its hexes goes back to the supply. Stations stay, and rivers must be paid for again.
    when: train_moved
    if: e.source == depot and e.train == game.rebellion_train and not game.rebellion_over
    do:
      - if: game.spare_on_top == e.train
        then:
          - set: {game.spare_on_top: null}
        else:
          - set: {game.rebellion_over: true}
          - each: hex
            in: "[h for h in hexes if rebellion in h.tags and h.tile.color == yellow]"
            do:
              - clear_tile: hex

  settle_home:
    text: Whoever lays the first tile on a hex with two cities chooses the city of each station that stands there.
    when: tile_laid
    if: e.first_track and count(e.hex.cities) > 1
    do:
      - each: company
        in: e.hex.tokens
        do:
          - lift_token: {company: company, hex: e.hex, reserve: false}
          - {step: place_token, by: e.company, for: company, hexes: e.hex, free: true, extra: true, unconnected: true}

  neutral_came:
    when: token_placed
    if: e.company == CN
    do:
      - set: {game.neutral_hexes: "game.neutral_hexes + [e.city.hex]"}
  neutral_went:
    when: token_lifted
    if: e.company == CN
    do:
      - set: {game.neutral_hexes: "[h for h in game.neutral_hexes if h != e.city.hex]"}
