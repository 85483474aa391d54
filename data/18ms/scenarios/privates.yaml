format: 1
players: 2
position:
  start: turns
  players: {A: {cards: [BS, M&M, MC], shares: {IC: 60}}, B: {cards: [AGS]}}
  companies: {IC: {par: 90, cash: 500}}
cases:
  the-first-round:
    moves:
      - {do: use, action: buy_private, card: AGS, price: 30, refused: cannot have AGS}
      - {do: use, action: buy_private, card: M&M, price: 50, refused: cannot have M&M}
      - {do: use, action: buy_private, card: BS, price: 41, refused: from 40 to 40}
      - {do: use, action: buy_private, card: BS, price: 40}

  mc-brings-a-train:
    position: {phase: 3, rounds: {operating: 4}}
    moves:
      - {do: use, action: buy_private, card: MC, price: 30, expect: {IC.trains: [2+], MC.owner: removed}}

  mc-not-after-round-4:
    position: {phase: 3, rounds: {operating: 5}}
    moves:
      - {do: use, action: buy_private, card: MC, price: 30, refused: cannot have MC}

  mc-not-at-the-limit:
    position: {phase: 3, rounds: {operating: 2}, companies: {IC: {trains: [2+, 2+, 2+]}}}
    moves:
      - {do: use, action: buy_private, card: MC, price: 30, refused: cannot have MC}

  the-second-tile-of-bs-lapses:
    position: {players: {A: {cards: []}}, companies: {IC: {cards: [BS]}}}
    moves:
      - {do: use, action: BS.lay}
      - {do: lay_tile, hex: B2, tile: 4, rotation: 2, expect: {turn.tiles_laid: 0}}
      - {skip_to: game.rounds(operating) == 2, do: use, action: BS.lay, refused: was not laid in the round}

  two-tiles-in-the-first-turn-only:
    position: {phase: 3, tiles: {B2: [4, 2], C3: [9, 2], D4: [9, 2], E5: [57, 2]}}
    moves:
      - {do: lay_tile, hex: C3, tile: 24, rotation: 2}
      - {do: lay_tile, hex: E5, tile: 14, rotation: 2, refused: has made an upgrade}
      - {do: lay_tile, hex: F6, tile: 9, rotation: 2}
      - {skip_to: game.rounds(operating) == 2, do: lay_tile, hex: E5, tile: 14, rotation: 2}
      - {do: lay_tile, hex: G7, tile: 9, rotation: 2, refused: cannot lay a tile now}
