site:
  title: 18GA
  options:
    double_yellow_first_or: two-first-tiles
    new_georgia_florida_home: columbus-home
    remove_cog_token: fewer-cog-stations
    soft_rust_4t: soft-rust
    cotton_port: cotton-port
  habits:
    modifiers:
      # With the Waycross station unused, the site does not ask whether the company can pay for another.
      waycross_station:
        value: waits
        if: >-
          step == place_token and turn.tokens_placed == 0 and company.tokens_left > 0 and company not in I9.tokens
          and 'W&SR'.owner == company and 'W&SR'.used_station == 0 and any(s.open_to(company) for s in company.reach)
        set: true
    triggers:
      # Each player who buys the Macon & Birmingham gets its certificate, if that has come back to the pool.
      share_again:
        when: card_moved
        if: e.card == 'M&BR' and e.source.is_player and e.target.is_player
        do:
          - give: {item: "[s for s in pool.certificates(CoG) if s.number == 1]", to: e.target}
