format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {DV: 60}}}
  companies: {DV: {par: 100, cash: 400}}
cases:
  the-presidencies-are-not-for-sale:
    position: {players: {B: {cards: [P4, P5, P6]}}}
    moves:
      - {do: use, action: buy_private, card: P5, price: 160, refused: cannot have}
      - {do: use, action: buy_private, card: P6, price: 200, refused: cannot have}
      - {do: use, action: buy_private, card: P4, price: 55, expect: {DV.cards: [P4]}}
  the-omnibus-lays-before-the-usual-tile:
    position: {companies: {DV: {cards: [P1]}}}
    moves:
      - {do: use, action: P1.lay}
      - {do: lay_tile, hex: G6, tile: 9, rotation: 1, refused: may not be laid}
      - {do: lay_tile, hex: F5, tile: 9, rotation: 1, expect: {DV.cash: 360}}
      - {do: lay_tile, hex: G8, tile: 57, rotation: 1, expect: {step: buy_train}}
  or-after-it:
    position: {companies: {DV: {cards: [P1]}}}
    moves:
      - {do: lay_tile, hex: G8, tile: 57, rotation: 1}
      - {do: use, action: P1.lay}
      - {do: lay_tile, hex: F5, tile: 8, rotation: 1, expect: {DV.cash: 360, step: buy_train}}
  but-not-after-the-track-step:
    position: {companies: {DV: {cards: [P1]}}}
    moves:
      - {do: pass}
      - {do: use, action: P1.lay, refused: at this point}
  only-the-site-waits-for-a-lay-that-is-gone:
    position: {tiles: {F5: [9, 1]}, companies: {DV: {cards: [P1]}}}
    moves:
      - {do: use, action: P1.lay, refused: must be empty}
      - {do: lay_tile, hex: G8, tile: 57, rotation: 1, expect: {step: buy_train}}
  as-it-does-here:
    position: {on_site: true, tiles: {F5: [9, 1]}, companies: {DV: {cards: [P1]}}}
    moves:
      - {do: lay_tile, hex: G8, tile: 57, rotation: 1, expect: {step: lay_tile}}
  an-early-station:
    position:
      tiles: {F15: [57, 1], G8: [57, 2], H9: [9, 2], I10: [59, 0]}
      players: {B: {cards: [P3]}}
      companies: {DV: {cards: [P2]}}
    moves:
      - {skip_to: place_token, do: use, action: P2.station}
      - {do: place_token, city: F15, refused: may not be placed}
      - {do: place_token, city: F9, refused: closed while a player owns}
      - {do: place_token, city: H13-0, refused: reserved}
      - {do: place_token, city: K10, expect: {DV: {cash: 400, next_token_cost: 100}}}
      - {do: place_token, city: I10-1, refused: cannot place_token}
      - {skip_to: game.rounds(operating) == 2, do: lay_tile, hex: K10, tile: 57, rotation: 1}
