format: 1
text: Played on 1889.
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {TR: 50}}}
  companies: {TR: {par: 100, cash: 500, stations: [F9]}}
cases:
  a-fee-for-the-second-tile:
    rules: {use: {two_yellow_tiles: {}, second_tile_fee: 20}}
    moves:
      - {do: lay_tile, hex: G8, tile: 9, rotation: 1, expect: {TR.cash: 420}}
      - {do: lay_tile, hex: G8, tile: 23, rotation: 1, refused: may not upgrade too}
      - {do: lay_tile, hex: H7, tile: 57, rotation: 1, expect: {TR.cash: 400}}
  an-upgrade-is-the-only-lay:
    rules: {use: {two_yellow_tiles: {}}}
    position: {tiles: {G8: [9, 1]}}
    moves:
      - {do: lay_tile, hex: G8, tile: 23, rotation: 1, expect: {lay_allowance(TR): 1}}
  a-granted-upgrade-is-exempt:
    rules:
      use: {two_yellow_tiles: {}, second_tile_fee: 20}
      actions:
        improve: {do: [{step: lay_tile, extra: true, with: {usual_lay: false}}]}
    moves:
      - {do: lay_tile, hex: G8, tile: 9, rotation: 1}
      - {do: use, action: improve}
      - {do: lay_tile, hex: G8, tile: 23, rotation: 1, expect: {TR.cash: 420}}
  more-in-the-first-turn:
    rules: {use: {first_turn_yellow_tiles: 3}}
    moves:
      - expect: {lay_allowance(TR): 3}
      - {skip_to: game.rounds(operating) == 2, expect: {lay_allowance(TR): 1}}
