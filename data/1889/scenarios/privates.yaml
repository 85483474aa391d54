format: 1
players: 4
position:
  start: turns
  phase: 3
  players: {A: {cash: 0, shares: {TR: 50}}, B: {cash: 0}}
  companies: {TR: {par: 100, cash: 500}}
cases:
  five-for-two-players:
    players: 2
    moves:
      - expect: {cards: [TER, MF, ER, SMR, DR]}
  six-for-three:
    players: 3
    moves:
      - expect: {cards: [TER, MF, ER, SMR, DR, SIR]}
  takamatsu-is-blocked:
    position: {players: {B: {cards: [TER]}}, companies: {TR: {stations: [F9, I4]}}, tiles: {I4: [438, 2], J3: [8, 5]}}
    moves:
      - {do: lay_tile, hex: K4, tile: 440, rotation: 0, refused: closed while a player owns}
  the-port-before-a-company-acts:
    position: {players: {B: {cards: [MF]}}}
    moves:
      - {do: lay_tile, hex: G10, tile: 437, rotation: 2, refused: special power}
      - {by: B, do: use, action: MF.port}
      - {by: B, do: lay_tile, hex: J5, tile: 437, rotation: 2, refused: may not be laid}
      - {by: B, do: lay_tile, hex: B11, tile: 437, rotation: 2, expect: {MF.owner: B, deciding: TR, turn.tiles_laid: 0}}
      - {by: B, do: use, action: MF.port, refused: used}
  but-not-after:
    position: {players: {B: {cards: [MF]}}}
    moves:
      - {do: pass}
      - {by: B, do: use, action: MF.port, refused: at this point}
  the-port-in-one-s-own-track-step:
    position: {players: {A: {cards: [MF]}}}
    moves:
      - {do: lay_tile, hex: E8, tile: 9, rotation: 2}
      - {by: A, do: use, action: MF.port}
      - {do: lay_tile, hex: B11, tile: 437, rotation: 2, expect: {B11.tile: 437}}
  the-port-in-a-stock-round:
    position: {start: stock, players: {A: {cash: 200}, B: {cards: [MF]}}}
    moves:
      - {by: B, do: use, action: MF.port}
      - {do: lay_tile, hex: B11, tile: 437, rotation: 2, expect: {deciding: A, turn.acted: false}}
  ehime-s-seller-upgrades-ohzu:
    position: {players: {B: {cards: [ER]}}}
    moves:
      - {do: use, action: buy_private, card: ER, price: 40, expect: {deciding: B}}
      - {by: TR, do: pass, refused: turn of B}
      - {by: B, do: lay_tile, hex: C4, tile: 12, rotation: 0, expect: {B.cash: 40, TR.cash: 460}}
      - {by: TR, do: lay_tile, hex: E8, tile: 9, rotation: 2}
  or-passes:
    position: {players: {B: {cards: [ER]}}}
    moves:
      - {do: use, action: buy_private, card: ER, price: 40}
      - {by: B, do: pass, expect: {deciding: TR, step: lay_tile, C4.tile: null}}
  sumitomo-waives-mountains:
    text: But not a mountain with water, nor any other cost.
    position: {companies: {TR: {cards: [SMR]}}}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {TR.cash: 500}}
      - expect: {"[terrain_cost(TR, h) for h in [H5, K6, I4]]": [80, 80, 80], "terrain_cost(AR, G8)": 80}
  not-while-a-player-owns-it:
    position: {players: {A: {cards: [SMR]}}}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {TR.cash: 420}}
  dougo-becomes-a-share:
    position: {players: {B: {cards: [DR]}, C: {shares: {IR: 20}}}, companies: {IR: {par: 65, pool: 10}}}
    moves:
      - {by: B, do: use, action: DR.exchange, source: pool, refused: cannot have}
      - {by: B, do: use, action: DR.exchange, source: ipo, expect: {B.percent(IR): 10, DR.owner: removed, deciding: TR}}
  the-ferry-stays-with-a-player:
    position: {phase: 4, depot: {4: 0}, players: {B: {cards: [UTF, SIR]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 5, expect: {B.cards: [UTF]}}
      - {skip_to: game.rounds(operating) == 2, expect: {B.cash: 50, score(B): 200}}
      - {do: use, action: buy_private, card: UTF, price: 75, refused: this phase}
  but-not-with-a-company:
    position: {phase: 4, depot: {4: 0}, companies: {TR: {cards: [UTF]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 5, expect: {UTF.owner: removed}}
