site:
  title: 18MS
  options: {or_11: eleven-rounds, allow_buy_rusting: buy-rusting-trains}
  position_vars: {bonuses: new_orleans}

  habits:
    modifiers:
      second_lay: {value: waits, if: step == lay_tile and turn.tiles_laid < lay_allowance(company), set: true}
      # The company has a private company's lay left, or could buy one.
      private_lay:
        value: waits
        if: >-
          step == lay_tile and any(
          (c.used_lay < 1 if c == AGS else c.used_lay < 2 and not c.lapsed) and (c.owner == company
          or game.phase == 3 and c.owner == company.president and company.cash >= least_price(c)) for c in [AGS, BS])
        set: true
      last_chance: {value: waits, if: step == closing and AGS.owner == company and AGS.used_lay == 0, set: true}
      no_last_purchase_in_the_first_round:
        value: skips
        if: step == closing and game.phase == 2 and not (AGS.owner == company and AGS.used_lay == 0)
        set: true
      # The site's test leaves out assisted purchases.
      no_assistance_alone:
        value: skips
        if: >-
          step == buy_train and 'M&O'.owner != company and all(t.price > company.cash for t in game.bank_trains)
          and not any(c != company and any(not (in_last_round(t) and t in c.trains_run) for t in c.trains) for c in companies)
        set: true
      powers_upgrade: {value: powers_upgrade, set: true}
      assisted_between_companies: {value: may_be_assisted, set: true}
      nothing_at_half_price: {value: earns_new_orleans, if: "'M&M'.placing", set: false}
    triggers:
      late_new_orleans_bonus:
        when: token_placed
        if: e.city.hex == I1 and game.phase == D and earns_new_orleans
        do:
          - set: {e.company.new_orleans: true}
