site:
  title: 1882
  # There, a company and a private company share the id SC.
  cards: {SC: SCP}

  spellings:
    neutral_token:
      match: {type: place_token, fields: {token_type: neutral}}
      moves: [{do: use, action: neutral_token, city: $city}]
    sc_home_for_a_neutral_token:
      match: {type: place_token, choosing: home}
      moves:
        - {do: choose, choice: $city}
        - {do: choose, choice: $occupant, optional: true}
    sc_home:
      match: {type: place_token, choosing: home}
      moves:
        - {do: choose, choice: $city}
        - {do: pass, optional: true}

  habits:
    vars:
      nwr_tile_laid: {type: bool}
      nwr_moving: {type: bool, reset: turn}
      lays_before_nwr: {type: number}
    modifiers:
      second_tile:
        value: waits
        if: step == lay_tile and turn.tiles_laid == 1 and turn.upgrades == 0 and company.cash >= 20
        set: true
      no_token_no_track: {value: waits, if: step == lay_tile and company == CN and count(CN.stations) == 0, final: false}
      station:
        value: waits
        if: >-
          step == place_token and company != CN and turn.tokens_placed == 0 and not game.neutral_placed
          and company.tokens_left > 0 and any(s.kind == city and s.open_to(company) for s in company.reach)
          and (company.neutral_left > 0 or NWR.owner == company and NWR.used_move == 0)
        set: true
      no_help_without_a_duty:
        value: skips
        if: >-
          step == buy_train and all(t.price > company.cash for t in game.bank_trains) and count(company.trains) == 0
          and (company.cash == 0 or all(count(c.trains) == 0 for c in companies))
        set: true
      nwr_tile_unused: {value: waits, if: step == closing and NWR.owner == company and not game.nwr_tile_laid, set: true}
    triggers:
      # QLL is asked for its home city even when only one is left.
      qll_home:
        when: turn_started
        if: e.company == QLL and count(QLL.stations) == 0
        do:
          - {step: place_token, hexes: QLL.home, free: true, extra: true, unconnected: true}
      nwr_move:
        when: action_used
        if: e.action == 'NWR.move'
        do:
          - set: {game.nwr_moving: true, game.lays_before_nwr: turn.tiles_laid}
      # A tile that the turn does not count is the one that NWR grants.
      nwr_tile:
        when: tile_laid
        if: game.nwr_moving and turn.tiles_laid == game.lays_before_nwr
        do:
          - set: {game.nwr_tile_laid: true}
