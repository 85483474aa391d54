format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {cash: 0, shares: {B&O: 60}}}
  companies: {B&O: {par: 100, cash: 400}}
cases:
  half-to-twice-face-value:
    position: {players: {B: {cash: 0, cards: [CS, BO]}}}
    moves:
      - {do: use, action: buy_private, card: CS, price: 19, refused: from 20 to 80}
      - {do: use, action: buy_private, card: CS, price: 81, refused: from 20 to 80}
      - {do: use, action: buy_private, card: BO, price: 220, refused: cannot have}
      - {do: use, action: buy_private, card: CS, price: 80, expect: {B.cash: 80, B&O: {cash: 320, cards: [CS]}}}
      - {skip_to: game.rounds(operating) == 2, expect: {B&O.cash: 330, B.cash: 110}}
  not-in-phase-2:
    position: {phase: 2, players: {A: {cards: [CS]}}}
    moves:
      - {do: use, action: buy_private, card: CS, price: 40, refused: this phase}
  a-block-ends-with-the-sale:
    position: {tiles: {I17: [8, 1]}, players: {A: {cards: [CA]}}}
    moves:
      - {do: lay_tile, hex: H18, tile: 59, rotation: 0, refused: closed while a player owns}
      - {do: use, action: buy_private, card: CA, price: 80}
      - {do: lay_tile, hex: H18, tile: 59, rotation: 0, expect: {A.percent(PRR): 0}}
  baltimore-and-ohio-closes-with-a-train:
    position: {players: {A: {cards: [BO]}}, companies: {PRR: {trains: [2]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: PRR, price: 1, expect: {BO.owner: removed}}
  champlain-lays-an-extra-tile:
    position: {companies: {B&O: {cards: [CS]}}}
    moves:
      - {do: use, action: CS.lay}
      - {do: lay_tile, hex: D4, tile: 4, rotation: 1, refused: may not be laid}
      - {do: lay_tile, hex: B20, tile: 4, rotation: 1, expect: {B&O: {cash: 400, cards: [CS]}}}
      - {do: use, action: CS.lay, refused: used}
      - {do: lay_tile, hex: I17, tile: 9, rotation: 1}
  not-for-a-player:
    position: {players: {A: {cards: [CS, DH]}}}
    moves:
      - {do: use, action: CS.lay, refused: company must own}
      - {do: use, action: DH.teleport, refused: company must own}
  delaware-and-hudson:
    text: The tile is the turn's lay and costs the mountain. The station is free, and is the turn's station.
    position: {tiles: {J14: [57, 0]}, companies: {B&O: {cards: [DH]}}}
    moves:
      - {do: use, action: DH.teleport}
      - {do: lay_tile, hex: F16, tile: 57, rotation: 1, expect: {B&O.cash: 280}}
      - {do: place_token, city: J14, refused: may not be placed}
      - {do: place_token, city: F16, expect: {B&O: {cash: 280, tokens_left: 1, cards: [DH]}, step: buy_train}}
  passing-loses-the-station:
    position: {companies: {B&O: {cards: [DH]}}}
    moves:
      - {do: use, action: DH.teleport}
      - {do: lay_tile, hex: F16, tile: 57, rotation: 1}
      - {do: pass}
      - {skip_to: game.rounds(operating) == 2, do: use, action: DH.teleport, refused: must be empty}
  no-token-left:
    position: {companies: {B&O: {cards: [DH], stations: [I15, K15, D14]}}}
    moves:
      - {do: use, action: DH.teleport}
      - {do: lay_tile, hex: F16, tile: 57, rotation: 1, expect: {step: buy_train}}
  a-last-chance-after-trains:
    position: {players: {B: {cards: [SV]}}}
    moves:
      - {skip_to: buy_train, do: pass}
      - {by: B&O, do: use, action: buy_private, card: SV, price: 10, expect: {SV.owner: B&O}}
  an-exchange-between-the-tile-and-its-station:
    position: {players: {B: {cards: [MH]}}, companies: {B&O: {cards: [DH]}}}
    moves:
      - {do: use, action: DH.teleport}
      - {do: lay_tile, hex: F16, tile: 57, rotation: 1}
      - {by: B, do: use, action: MH.exchange, source: ipo, expect: {B.percent(NYC): 10, step: place_token}}
      - {do: place_token, city: F16, expect: {B&O.tokens_left: 1}}
