site:
  title: 18NL
  habits:
    modifiers:
      # The track step waits for P1 even once F5 has a tile, and for a company that could still buy it.
      track_waits_for_p1:
        value: waits
        if: >-
          step == lay_tile and P1.used_lay == 0 and
          (P1.owner == company or P1.owner.is_player and privates_for_sale and company.cash >= least_price(P1))
        set: true
      # The station step waits for P2 even if no hex is open to it.
      station_waits_for_p2:
        value: waits
        if: >-
          step == place_token and P2.owner == company and P2.used_station == 0
          and company.tokens_left > 0 and turn.tokens_placed == 0
        set: true
