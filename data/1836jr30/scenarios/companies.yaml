format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {Nord: 60}}}
  companies: {Nord: {par: 100, cash: 700}}
cases:
  a-port-alone-is-no-route:
    moves:
      - {skip_to: buy_train, do: pass, expect: {Nord.has_route: false}}
  one-train-of-each-type:
    position: {pool: [2, 3], companies: {B: {trains: [3]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: depot}
      - {do: buy_train, train: 3, source: depot, refused: in this turn}
      - {do: buy_train, train: 3, source: pool, refused: in this turn}
      - {do: buy_train, train: 2, source: pool}
      - {do: buy_train, train: 3, source: B, price: 1, expect: {Nord.trains: [3, 2, 3]}}
  the-step-waits-after-the-last-train-of-another-company:
    position: {phase: 2, companies: {B: {trains: [2]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: depot}
      - {do: buy_train, train: 2, source: B, price: 1, expect: {step: buy_train, deciding: Nord}}
  the-ferry-s-tile-is-free:
    position: {companies: {Nord: {cards: [E-SF]}}}
    moves:
      - {skip_to: buy_train, do: use, action: E-SF.lay}
      - {do: lay_tile, hex: B8, tile: 2, rotation: 3, expect: {Nord.cash: 700}}
  the-coalfields:
    position: {companies: {Nord: {cards: [CdH]}}}
    moves:
      - {do: use, action: CdH.teleport}
      - {do: lay_tile, hex: J8, tile: 57, rotation: 1}
      - {do: place_token, city: J8, expect: {Nord: {cash: 640, tokens_left: 1}, step: buy_train}}
  grand-central-belge-becomes-a-share:
    position: {players: {C: {cards: [GCB]}}}
    moves:
      - {by: C, do: use, action: GCB.exchange, source: ipo, expect: {C.percent(B): 10, GCB.owner: removed}}
  amsterdam-is-blocked:
    position: {players: {C: {cards: [ACC]}}, companies: {Nord: {stations: [I3, E7]}}, tiles: {E7: [57, 2]}}
    moves:
      - {do: lay_tile, hex: D6, tile: 54, rotation: 3, refused: closed while a player owns}
  nbds-chooses-its-city:
    position: {tiles: {E11: [59, 1]}, players: {C: {shares: {NBDS: 60}}}, companies: {NBDS: {par: 67}}}
    moves:
      - {skip_to: home_token, by: NBDS, do: place_token, city: E11-1, expect: {NBDS.stations: [E11-1]}}
  lille-to-valenciennes-closes-with-a-train:
    position: {players: {A: {cards: [CFLV]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, expect: {CFLV.owner: removed}}
