cards:
  michigan_southern: {name: Michigan Southern, price: 60, use: {independent: {railway: MS, debt: 80}}}
  big_4: {name: Big 4, price: 40, use: {independent: {railway: BIG4, debt: 60}}}

  C&WI:
    name: Chicago and Western Indiana
    price: 60
    income: 10
    text: >-
      Chicago's southeastern city is reserved until a company buys this. That company may once put an extra station there,
      free and unconnected, unless it has one in Chicago.
    triggers:
      reserve: {when: game_started, lasts: game, do: [{reserve: {city: "D6.cities[3]"}}]}
      bought: {when: card_moved, if: e.card == self and e.target.is_company, do: [{release: {hex: D6}}]}
      closed: {when: card_closed, lasts: game, if: e.card == self, do: [{release: {hex: D6}}]}
    actions:
      station:
        name: Place its station in Chicago
        at: [company_turn, closing]
        uses: 1
        if: actor.is_company and not in_receivership(actor.company) and D6.cities[3].open_to(actor.company)
        because: A company must own {name} and have no station in Chicago, and the city must be empty.
        do:
          - put_token: {company: actor.company, city: "D6.cities[3]", extra: true}

  MAIL:
    name: Mail Contract
    price: 80
    text: >-
      One route of the company that owns it earns {bonus} more for each stop that it visits, paid or not. Once a company
      owns it, it never closes.
    params: {bonus: {type: money, value: 10}}
    modifiers:
      mail: {name: Mail, value: best_route_bonus, if: company == self.owner, add: bonus * count(route.stops)}
      stays_open: {value: closes, if: card == self and self.owner.is_company, set: false}

  TBC:
    name: Tunnel Blasting Company
    price: 60
    income: 20
    text: The company that owns it pays {discount} less for each mountain hex and each mountain border.
    params: {discount: {type: money, value: 20}}
    modifiers:
      mountains: {value: terrain_cost, if: company == self.owner and mountain in hex.terrain, add: -discount}
      passes: {value: border_cost, if: company == self.owner and mountain in border.terrain, add: -discount}

  MPC: {name: Meat Packing Company, price: 60, income: 15, tags: marker, use: {hex_marker: {places: [I1, D6], bonus: 30, until: IV}}}

  SC:
    name: Steamboat Company
    price: 40
    income: 10
    text: >-
      Its marker gives one company {double_bonus} more at {double_ports}, or {bonus} at {ports}. A player who owns it may
      change the port and the company as each operating round starts. A company that buys it has the bonus until phase
      IV, and may change the port once a round, before it runs.
    params:
      ports: {type: "list[Hex]", value: [C5, D14, I1]}
      double_ports: {type: "list[Hex]", value: [B8, G19]}
      bonus: {type: money, value: 20}
      double_bonus: {type: money, value: 40}
    vars:
      marked: {type: Hex, label: Marker}
      marked_for: {type: Company}
    modifiers:
      port:
        name: Steamboat
        value: stop_bonus
        lasts: game
        if: company == self.marked_for and stop.hex == self.marked
        add: double_bonus if stop.hex in double_ports else bonus
    actions:
      choose_port:
        name: Choose the steamboat's port
        at: steamboat
        uses: {count: 1, per: round}
        args: {port: "[h for h in double_ports + ports if h != self.marked]"}
        do:
          - set: {self.marked: port}
      choose_company:
        name: Choose the company that the steamboat serves
        at: steamboat
        uses: {count: 1, per: round}
        args: {company: "[c for c in operating_order if c != self.marked_for]"}
        do:
          - set: {self.marked_for: company}
      move_port:
        name: Move the steamboat
        uses: {count: 1, per: round}
        if: actor.is_company and not turn.has_run and not in_receivership(actor.company)
        because: A company must own {name}, and move it before it runs.
        args: {port: "[h for h in double_ports + ports if h != self.marked]"}
        do:
          - set: {self.marked: port}
    triggers:
      bought:
        when: card_moved
        if: e.card == self and e.target.is_company
        do:
          - set: {self.marked_for: e.target.company}
      closed:
        when: card_closed
        lasts: game
        if: e.card == self and e.source.is_player
        do:
          - set: {self.marked: null, self.marked_for: null}
      expire:
        when: phase_started
        lasts: game
        if: e.phase == IV
        do:
          - set: {self.marked: null, self.marked_for: null}

  LSL:
    name: Lake Shore Line
    price: 40
    income: 15
    text: Once, the company that owns it may make an extra upgrade of Toledo or Cleveland to green, free and unconnected.
    vars: {lay_hexes: [D14, E17]}
    actions:
      lay:
        name: Upgrade Toledo or Cleveland
        use: extra_track
        uses: 1
        do:
          - step: lay_tile
            hexes: self.lay_hexes
            where: tile.color == green
            unconnected: true
            extra: true
            free: true
            with: {usual_lay: false}

  MC: {name: Michigan Central, price: 40, income: 15, use: {two_free_tiles: [B10, B12]}}
  O&I: {name: Ohio & Indiana, price: 40, income: 15, use: {two_free_tiles: [F14, F16]}}
  BT: {name: Boomtown, price: 40, income: 10, tags: marker, use: {hex_marker: {places: [H12], bonus: 20, until: IV}}}

  LM:
    name: Little Miami
    price: 40
    income: 15
    text: >-
      Once, while no track joins Cincinnati and Dayton, the company that owns it may join them by an extra yellow or green
      tile on one or both. The link must use new track on each. They need not be connected, and only a border is paid for.
    vars: {lay_hexes: [H12, G13]}
    actions:
      lay:
        name: Join Cincinnati and Dayton
        use: extra_track
        uses: 1
        if: not miami_joined
        because: Track joins Cincinnati and Dayton already.
        do:
          - let: {old_tile: H12.tile, was_half_built: G13 in H12.exits or H12 in G13.exits}
          - &miami_lay
            step: lay_tile
            hexes: self.lay_hexes
            where: tile.color in [yellow, green]
            unconnected: true
            extra: true
            with: {usual_lay: false, tile_cost: 0}
          - return: miami_joined
          - <<: *miami_lay
            hexes: "[H12] if H12.tile == old_tile else [G13]"
          - {require: miami_joined, because: The tiles must join Cincinnati and Dayton.}
          - require: not (was_half_built and joined(H12, G13))
            because: One tile is enough to join Cincinnati and Dayton.

  # One blank for each player goes into the draft.
  blank_1: &blank {name: Blank card, deck: blanks, min_players: 3, text: Keep it in the draft to take no private company.}
  blank_2: *blank
  blank_3: *blank
  blank_4: {<<: *blank, min_players: 4}
  blank_5: {<<: *blank, min_players: 5}

vars:
  lay_hexes: {of: card, type: "list[Hex]"}
  resting_trains: {of: company, type: number, reset: round}

values:
  least_price: 1
  most_price: card.price
  miami_joined:
    text: Whether track joins Cincinnati and Dayton, even through a city that is full.
    type: bool
    base: >-
      any(s.hex == G13 or s.kind == city and any(t.hex == G13 for t in s.reach(operator))
      for s in H12.cities[0].reach(operator))

templates:
  independent:
    of: card
    text: >-
      Its first buyer also pays a debt of {debt}, and runs the minor {railway}, which gets {price} from the bank. A
      corporation with room for the train may buy it, and takes over the minor's cash and train, and its station as an
      extra one. If it closes, so does the minor.
    params: {railway: {type: Company}, debt: {type: money}}
    modifiers:
      debt: {value: least_draft_price, lasts: game, if: card == self, set: debt}
      room:
        value: saleable
        if: card == self and sum(train_weight(t) for t in operator.trains) >= train_limit(operator)
        set: false
    triggers:
      start:
        when: card_moved
        if: e.card == self and e.source == deck and e.target.is_player
        do:
          - {call: start_minor, args: {company: railway, owner: e.target.player}}
          - pay: {from: bank, to: railway, amount: self.price, reason: capital}
      absorb:
        when: card_moved
        if: e.card == self and e.target.is_company
        do:
          - set: {e.target.company.resting_trains: e.target.company.resting_trains + 1}
          - {call: absorb_minor, args: {company: railway, buyer: e.target.company}}
      close:
        when: card_closed
        lasts: game
        if: e.card == self
        do:
          - close: railway

  extra_track:
    action:
      at: [company_turn, closing]
      if: actor.is_company
      because: A company must own this to use it.

  two_free_tiles:
    of: card
    text: >-
      No tile may be laid on {places:or} until a company buys this. That company may once lay extra yellow tiles on one
      or both, free and unconnected. Two tiles must join.
    params: {places: {type: "list[Hex]"}}
    vars: {lay_hexes: places}
    modifiers:
      block:
        forbid: lay_tile
        lasts: game
        if: hex in places and not self.owner.is_company and self.owner != removed
        because: "{hex} is closed until a company buys {name}."
    actions:
      lay:
        name: Lay its tiles
        use: extra_track
        uses: 1
        do:
          - &free_lay {step: lay_tile, hexes: places, where: tile.color == yellow, unconnected: true, extra: true, free: true}
          - return: all(h.tile != None for h in places)
          - {<<: *free_lay, optional: true}
          - require: any(h.tile == None for h in places) or joined(places[0], places[1])
            because: The tiles on {places} must join.
