format: 1
players: 3
position:
  start: turns
  phase: 3
cases:
  no-tile-on-the-home-of-nzo-before-it-starts:
    position:
      tiles: {G8: [57, 1], G10: [9, 1], G12: [8, 5]}
      players: {A: {shares: {DV: 60}}, B: {shares: {NZO: 60}}}
      companies: {DV: {par: 100, cash: 400}, NZO: {par: 67, cash: 400}}
    moves:
      - {do: lay_tile, hex: H13, tile: 59, rotation: 0, refused: before its first turn}
      - {skip_to: operator == NZO, do: lay_tile, hex: H13, tile: 59, rotation: 0}
      - {do: pass, refused: may not pass}
      - {do: place_token, city: H13-1, expect: {NZO: {cash: 320, tokens_left: 2}, "H13.cities[1].tokens": [NZO]}}
  the-builder-places-two-rivals-stations-in-order:
    position:
      tiles: {H9: [9, 2], G8: [57, 2]}
      players: {A: {shares: {DV: 60}}, B: {shares: {AS: 60, MES: 60}}}
      companies:
        DV: {par: 100, cash: 400}
        AS: {par: 67, stations: [E16, I10-1]}
        MES: {par: 67, stations: [J7, I10-0]}
    moves:
      - {do: lay_tile, hex: I10, tile: 59, rotation: 0, expect: {deciding: DV}}
      - {do: place_token, city: I10-1, expect: {deciding: DV}}
      - do: place_token
        city: I10-0
        expect: {"I10.cities[1].tokens": [MES], "I10.cities[0].tokens": [AS], DV.cash: 400, turn.tokens_placed: 0}
  amsterdam-is-closed-until-his-has-a-train:
    position:
      players: {A: {shares: {HIS: 60}, cards: [P5]}}
      companies: {HIS: {par: 100, cash: 400}}
    moves:
      - {do: lay_tile, hex: E6, tile: NL4, rotation: 3, refused: closed while a player owns}
      - {skip_to: buy_train, do: buy_train, train: 3, expect: {P5.owner: removed}}
      - {skip_to: game.rounds(operating) == 2}
      - {do: lay_tile, hex: E6, tile: NL4, rotation: 3, expect: {count(E6.cities): 1, E6.tokens: [HIS]}}
      - expect: {"E6.cities[0].open_to(AS)": false, "E6.cities[0].open_to(NRS)": true}
