site:
  title: 1867
  options:
    grid_market: grid-market

  spellings:
    opening_bid:
      match: {type: bid, step: trading}
      moves: [{do: use, action: start_auction, company: $company, bid: $price}]
    # There, a minor that nobody owns yet places its own home station.
    home:
      match: {type: place_token, choosing: home}
      moves: [{do: choose, choice: $city, by: $decider}]
    redeem:
      match: {type: buy_shares, entity_type: corporation}
      moves: [{do: use, action: redeem, shares: $shares}]
    convert:
      match: {type: convert}
      moves: [{do: use, action: convert}]
    merge:
      match: {type: merge, step: merger}
      moves: [{do: use, action: merge, partner: $company}]
    # A merged major may have no president yet, and then its first owner decides.
    surplus_station:
      match: {type: remove_token}
      moves: [{do: choose, choice: $city, by: $decider}]
    nationalize:
      match: {type: choose, fields: {choice: nationalize}}
      moves: [{do: choose, choice: true}]

  habits:
    vars:
      last_buyer: {type: Holder, reset: turn}
      first_city: {type: number, reset: turn}
      free_token: {of: company, type: bool}
      broke_between_sets: {type: bool}
      broke_before_the_set: {type: bool}
    modifiers:
      stock_turn_waits:
        value: turn_waits
        if: >-
          turn.purchases == 0 and player.cash >= least_company_bid and has_certificate_room(player)
          and any(not c.parred and not c.closed and (game.phase >= 4 and c != national or is_minor(c)
          and (game.phase >= 3 or green_minor not in c.tags)) for c in companies)
        set: true
      track_waits:
        value: waits
        if: >-
          step == lay_tile
          and (turn.tiles_laid == 0 or turn.tiles_laid == 1 and company.cash + borrowing_room(company) >= second_tile_fee)
        set: true
      station_waits:
        value: waits
        if: >-
          step == place_token and turn.tokens_placed == 0 and company.tokens_left > 0
          and (company.cash >= company.next_token_cost or company.free_token and count(company.stations) == 1)
          and any(s.kind == city and s.open_to(company) for s in company.reach)
        set: true
      # The national railway's trains count as on offer, although they cannot be bought.
      trains_wait:
        value: waits
        if: >-
          step == buy_train and company != national and company.cash > 0 and count(national.trains) > 0
          and count(company.trains) < train_limit(company)
        set: true
      # A 5+5E counts as paying for a 2+2, although that trade is refused.
      trade_in_waits: {value: waits, if: "step == buy_train and '5+5E' in company.trains", set: true}
      privates_wait: {value: asked_before_interest, set: true}
      # What follows from an export is settled as the next round opens.
      export_waits: {value: phase_change_waits, if: operator == None, set: true}
      merger_waits: {value: waits, if: step == merger and game.forming == None, set: true}
      no_consent: {value: merger_needs_consent, set: false}
      national_income: {value: income, final: card.income}

      # A major with more loans than it may take has less to spend than its cash.
      negative_credit: {value: borrowing_room, set: loan_proceeds * (loan_limit(company) - company.loans)}
      no_credit_no_track:
        value: skips
        if: step == lay_tile and company.cash + borrowing_room(company) < (0 if turn.tiles_laid == 0 else second_tile_fee)
        set: true
      # An owner whose pass ends the owners' buying is not asked again, if they would be asked first.
      passed_owner:
        value: single_buyers
        set: >-
          [p for p in game.forming.president.onward
          if p != [q for q in game.forming.president.onward if can_buy_in(q)][0]
          or p != [q for q in game.founders if can_buy_in(q) or q == game.last_buyer][-1]]
      free_token: {value: token_cost, if: company.free_token and count(company.stations) == 1, final: 0}
      # A broken bank fixes the last turn, and lengthens later sets, even if phase 8 then overrides it.
      long_set: {value: third_round_follows, if: game.broke_before_the_set, set: true}
    triggers:
      after_export:
        when: round_started
        if: e.round != operating
        do:
          - call: after_phase_change
      after_export_and_income:
        when: turn_started
        if: game.phase == 8
        do:
          - call: after_phase_change
      buyer:
        when: paid
        if: e.payee == game.forming and e.payer.is_player
        do:
          - set: {game.last_buyer: e.payer}
      first_city:
        when: token_placed
        if: e.company == game.forming and count(e.company.stations) == 1
        do:
          - set: {game.first_city: "[i for i in range(3) if e.city.hex.cities[i] == e.city][0]"}
      # A merged major that keeps one station, and not its first, gets its next for nothing.
      token_kept:
        when: token_lifted
        if: e.company == game.forming
        do:
          - set: {e.company.free_token: "count(e.company.stations) == 1 and e.company not in e.city.hex.cities[game.first_city].tokens"}
      broke_between_sets:
        when: round_started
        if: e.round == stock and bank in game.endings
        do:
          - set: {game.broke_between_sets: true}
      broke_before_the_set:
        when: round_ended
        if: e.round == stock
        do:
          - set: {game.broke_before_the_set: bank in game.endings}
      no_further_set:
        when: phase_started
        if: e.phase == 8 and game.broke_between_sets
        do:
          - end_game: final_phase
