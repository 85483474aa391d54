cards:
  TER: {name: Takamatsu E-Railroad, price: 20, income: 5, use: {blocks: K4}}

  MF:
    name: Mitsubishi Ferry
    price: 30
    income: 5
    text: >-
      Once, the player who owns it may lay the port tile on one of {towns}, for nothing and unconnected: in a stock round,
      between the turns of companies, or in the track step of their own. This uses up no turn and no lay.
    params:
      towns: {type: "list[Hex]", value: [B11, G10, I12, J9]}
    actions:
      port:
        name: Lay the port
        at: lay_tile
        out_of_turn: game.round == stock or game.round == operating and not turn.acted
        if: actor.is_player
        because: Only a player can lay the port.
        uses: 1
        do:
          - {step: lay_tile, by: actor, for: null, hexes: towns, tiles: 437, unconnected: true, extra: true, free: true}
    modifiers:
      last_chance: {value: waits, if: step == lay_tile and company.president == self.owner and self.used_port == 0, set: true}

  ER:
    name: Ehime Railway
    price: 40
    income: 10
    text: When a company buys it, the seller may at once lay a green tile on C4, for nothing and unconnected.
    use: {blocks: C4}
    triggers:
      parting_upgrade:
        when: card_moved
        if: e.card == self and e.target.is_company
        do:
          - step: lay_tile
            by: e.source
            hexes: C4
            tiles: [12, 13, 14, 15, 205, 206]
            unconnected: true
            extra: true
            free: true
            optional: true

  SMR: {name: Sumitomo Mines Railway, price: 50, income: 15, use: {terrain_waiver: mountain}}
  DR:
    name: Dougo Railway
    price: 60
    income: 15
    use: {exchange: {company: IR, sources: ipo}}
  SIR: {name: South Iyo Railway, price: 80, income: 20, min_players: 3}

  UTF:
    name: Uno-Takamatsu Ferry
    price: 150
    income: 30
    min_players: 4
    text: If a player owns it when private companies close, it stays open and pays {late_income:money}.
    params: {late_income: 50}
    modifiers:
      stays: {value: closes, if: card == self and self.owner.is_player, set: false}
      raise: {value: income, if: card == self and game.phase >= 5, set: late_income}
