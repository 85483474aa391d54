site:
  title: 18FL
  options: {two_player_share_limit: {variant: seventy-percent, players: [2]}}
  position_vars: {hotels: hotel, markers: marked, own_markers: marked_for}

  spellings:
    hotel:
      match: {type: hex_token}
      moves: [{do: use, action: hotel, place: $hex}]

  habits:
    vars:
      last_train_from_bank: {type: bool, reset: turn}
    modifiers:
      second_lay: {value: waits, if: step == lay_tile and (turn.tiles_laid < lay_allowance(company) or TR.held), set: true}
      # The token step waits by this test alone, whether or not there is a place for a token.
      token_waits:
        value: waits
        if: step == place_token
        set: turn.tokens_placed == 0 and not game.token_used and (POSC.held or company.tokens_left > 0 and company.cash >= 20)
      token_skipped: {value: skips, if: step == place_token, set: "not waits(place_token, company)"}
      # The test leaves out the limit of one train of each type, unless a purchase from the bank leaves nothing on offer.
      second_bank_train:
        value: waits
        if: >-
          step == buy_train and count(company.trains) < train_limit(company)
          and any(t.price <= company.cash for t in game.bank_trains)
          and (not game.last_train_from_bank or any(t not in turn.bank_trains for t in game.bank_trains)
          or any(count(c.trains) > 0 for c in companies if c != company))
        set: true
      northern_edge: {value: makes_route, final: true}
      nothing_for_ten_shares: {value: paid_for_ten_shares, set: false}
    triggers:
      note_the_seller:
        when: train_moved
        if: e.target == operator
        do:
          - set: {game.last_train_from_bank: not e.source.is_company}
