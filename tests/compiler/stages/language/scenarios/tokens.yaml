format: 1
players: 3
position:
  start: turns
  tiles: {G8: [9, 1], H7: [57, 1], I6: [9, 1], J5: [58, 1]}
  players: {A: {shares: {TR: 50}}}
  companies: {TR: {par: 100, cash: 500, stations: [F9]}}
cases:
  a-neutral-token-fills-a-slot-and-blocks-nobody:
    rules:
      actions:
        fill: {do: [{put_neutral: "H7.cities[0]"}]}
        free: {do: [{lift_neutral: "H7.cities[0]"}]}
    moves:
      - do: use
        action: fill
        expect: {"H7.cities[0].free_slots": 0, H7.tokens: [], "J5.stops[0] in TR.reach": true, TR.reaches(I6): true}
      - {do: use, action: free, expect: {"H7.cities[0].open_to(TR)": true}}

  a-company-whose-stations-block-nobody:
    position: {companies: {IR: {stations: [H7]}}}
    rules: {companies: {IR: {neutral_tokens: true}}}
    moves:
      - expect: {"J5.stops[0] in TR.reach": true}

  a-short-train-does-not-get-to-all-that-is-reached:
    position: {companies: {TR: {trains: [2]}}}
    moves:
      - expect: {TR.can_run_to(F9): true, TR.can_run_to(H7): true, TR.can_run_to(J5): false, TR.can_run_to(G8): false}

  a-train-without-a-limit-gets-to-every-stop:
    position: {companies: {TR: {trains: [D]}}}
    moves:
      - expect: {TR.can_run_to(J5): true, TR.can_run_to(K4): false}

  an-ordinary-station-blocks:
    position: {companies: {IR: {stations: [H7]}}}
    moves:
      - expect: {"J5.stops[0] in TR.reach": false, TR.reaches(H7): true, TR.reaches(I6): false}

  extra-and-slotless-stations:
    position: {companies: {IR: {stations: [H7]}}}
    rules:
      actions:
        usual: {do: [{put_token: {company: TR, city: "H7.cities[0]", extra: true}}]}
        beside: {do: [{put_token: {company: TR, city: "H7.cities[0]", extra: true, slotless: true}}]}
        leave: {do: [{lift_station: {company: IR, city: "H7.cities[0]"}}]}
    moves:
      - {do: use, action: usual, expect: {H7.tokens: [IR]}}
      - {do: use, action: beside, expect: {H7.tokens: [IR, TR], TR.tokens_left: 2, TR.next_token_cost: 40}}
      - {do: use, action: leave, expect: {"H7.cities[0].free_slots": 1}}

  a-charter-gains-and-loses-tokens:
    rules:
      actions:
        gain: {do: [{add_token: {company: TR, cost: 100}}]}
        lose: {do: [{discard_token: TR}]}
    moves:
      - {do: use, action: gain, expect: {TR.tokens_left: 3}}
      - {do: use, action: lose}
      - {do: use, action: lose, expect: {TR.tokens_left: 1, TR.next_token_cost: 100}}

  a-reservation:
    rules:
      actions:
        keep: {do: [{reserve: {city: "H7.cities[0]", company: IR}}]}
        free: {do: [{release: {hex: H7, company: IR}}]}
        force: {do: [{put_token: {company: TR, city: "K8.cities[0]", forced: true}}]}
    moves:
      - {do: use, action: keep, expect: {"H7.cities[0].open_to(TR)": false, "H7.cities[0].open_to(IR)": true}}
      - {do: use, action: force, expect: {K8.tokens: [TR]}}
      - {do: use, action: free}
      - {skip_to: place_token, do: place_token, city: H7}

  a-tile-is-taken-off:
    position: {companies: {TR: {stations: [F9, H7]}}}
    rules: {actions: {storm: {do: [{clear_tile: H7}]}}}
    moves:
      - {do: use, action: storm, expect: {H7: {tile: null, tokens: [TR]}, TR.has_route: false}}

  a-tile-of-a-later-phase:
    rules:
      actions: {early: {do: [{step: lay_tile, hexes: H7, any_phase: true}]}}
    moves:
      - {do: use, action: early}
      - {do: lay_tile, hex: H7, tile: 14, rotation: 0, expect: {turn.upgrades: 1, H7.tile.exits: 4}}

  questions-about-the-map:
    moves:
      - expect:
          F9.label: K
          H7.tile.label: ""
          F9.distance(H7): 2
          "J5.stops[0].track_distance(TR)": 4
          "K4.stops[0].track_distance(TR)": 0
          F9.distance(F3): 3
          F9.distance(K4): 5
          count(H7.neighbors): 6
          count(H7.exits): 2
          J5 in K4.exits: true
          "'14' in H7.upgrades": true
          game.step: lay_tile
