site:
  title: 18AL
  options:
    double_yellow_first_or: two-first-tiles
    LN_home_city_moved: decatur-home
    unlimited_4d: more-4d-trains
    hard_rust_t4: hard-rust
  position_vars:
    markers: marked
    bonuses.hexes_bonus: marked_for
    bonuses.atlanta_birmingham: named_trains
  habits:
    modifiers:
      # The site's log says that a new president loses them, but it goes on paying.
      named_trains_stay: {value: named_trains_lapse, set: false}
      coal_at_any_distance: {value: may_mark, final: count(company.trains) > 0 and company.reaches(hex)}
      coal_in_any_turn: {value: marks_out_of_turn, set: game.round == operating}
      half_price_in_the_pool: {value: discount_sources, add: [pool]}
      second_train_at_half_price:
        value: waits
        if: >-
          step == buy_train and NDY.owner == company and count(turn.bank_trains) > 0 and not game.last_train_from_bank
          and count(company.trains) < train_limit(company) and any(t.price / 2 <= company.cash for t in game.bank_trains)
        set: true
    triggers:
      # A purchase with the New Decatur Yards does not end the step as the company's own does.
      yards_leave_the_step_open:
        when: card_closed
        if: e.card == NDY
        do:
          - set: {game.last_train_from_bank: false}
