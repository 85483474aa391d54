cards:
  KT: {name: Kaiping Tramway, price: 25, income: 5}

  TA:
    name: Terracotta Army
    price: 50
    income: 10
    use: {special_tile: {place: H2, tile: L39}}

  HS:
    name: Heng Shan
    price: 75
    income: 15
    use: {blocks: C5, special_tile: {place: C5, tile: L41}}

  CW:
    name: Great Wall of China
    price: 100
    income: 20
    text: >-
      Once, at any point of its turn, the company that owns it may lay one yellow tile on the wall, or two whose track
      joins, for nothing, unconnected and on top of its usual lay.
    actions:
      lay:
        name: Lay tiles on the wall
        use: company_power
        at: [company_turn, closing]
        uses: 1
        do:
          - let: {empty: "[h for h in hexes if wall in h.terrain and h.color == white]"}
          - {step: lay_tile, hexes: empty, unconnected: true, extra: true, free: true}
          - let: {first: "[h for h in empty if h.tile != None][0]"}
          - let: {beside: "[h for h in first.neighbors if h in empty]"}
          - {step: lay_tile, hexes: beside, unconnected: true, extra: true, free: true, optional: true}
          - require: all(joined(first, h) for h in beside if h.tile != None)
            because: The track of the second tile must join the first.

  YRF:
    name: Yanda Railway Ferry
    price: 125
    income: 25
    text: >-
      Once, at any point of its turn, the company that owns it may lay both ferry tiles, on {ports}, for nothing,
      unconnected and on top of its usual lay. Any company may then use the ferry.
    params:
      ports: {type: "list[Hex]", value: [E17, F16]}
      ferry: {type: "list[Tile]", value: [L40a, L40b]}
    actions:
      lay:
        name: Lay the ferry
        use: company_power
        at: [company_turn, closing]
        uses: 1
        do:
          - {step: lay_tile, times: 2, hexes: ports, tiles: ferry, any_phase: true, unconnected: true, extra: true, free: true}

  FC:
    name: Forbidden City
    price: 150
    income: 30
    text: >-
      At any time in a stock round, a player may close it for a share from the initial offering, of a company with a
      station on {capital}.
    params:
      capital: {type: Hex, value: C9}
      sources: {type: "list[Holder]", value: [ipo]}
    actions:
      exchange:
        name: Exchange for a share
        out_of_turn: game.round == stock
        if: actor.is_player and game.round == stock
        because: Only a player can exchange {name}, and only in a stock round.
        args:
          company: capital.tokens
          source: "[h for h in sources if any(not s.is_president for s in h.certificates(company))]"
        do:
          - id: share
            give: {item: "[s for s in source.certificates(company) if not s.is_president][0]", to: actor}
          - require: actor.percent(company) <= hold_limit(actor.player, company)
            because: "{actor} may hold no more of {company}."
          - close: self

templates:
  company_power:
    action:
      if: actor.is_company
      because: A company must own {name} to use it.

  special_tile:
    of: card
    text: >-
      Once, at any point of its turn, the company that owns it may lay tile {tile} on {place}, for nothing, unconnected
      and on top of its usual lay.
    params: {place: {type: Hex}, tile: {type: Tile}}
    actions:
      lay:
        name: Lay its tile
        use: company_power
        at: [company_turn, closing]
        uses: 1
        do:
          - {step: lay_tile, hexes: place, tiles: tile, any_phase: true, unconnected: true, extra: true, free: true}
