format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {cash: 300, shares: {CNR: 60}}}
  companies: {CNR: {par: 100, cash: 1000, stations: [D8], cards: [NWR]}}
cases:
  yellow-tiles-go-and-stations-stay:
    position:
      depot: {3: 0}
      tiles: {D6: [57, 0], D4: [14, 0], K5: [9, 0]}
      companies: {CNR: {stations: [D8, D6]}}
      vars: {game.rebellion_train: 4}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4}
      - expect: {D6.tile: null, D6.tokens: [CNR], D4.tile: 14, K5.tile: 9}

  a-spare-starts-the-phase-but-not-the-rebellion:
    position: {depot: {3: 0}, tiles: {D6: [57, 0]}, vars: {game.rebellion_train: 4, game.spare_on_top: 4}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, expect: {game.phase: 4, D6.tile: 57}}
      - {do: buy_train, train: 4, expect: {D6.tile: null}}

  a-home-station-moves-and-leaves-a-neutral-token:
    moves:
      - {do: use, action: NWR.move, city: D8-0}
      - {do: place_token, city: G7, refused: may not be placed}
      - {do: place_token, city: C3, expect: {D8.tokens: [CN], CNR.cash: 1000}}
      - {do: lay_tile, hex: C3, tile: 57, rotation: 1, expect: {CNR.cash: 1020, turn.tiles_laid: 0}}

  the-tile-may-be-declined:
    moves:
      - {do: use, action: NWR.move, city: D8-0}
      - {do: place_token, city: C3}
      - {do: pass}
      - {do: use, action: NWR.move, city: C3-0, refused: used}

  not-from-a-rebellion-hex:
    position: {companies: {CNR: {stations: [D8, D6]}}}
    moves:
      - {do: use, action: NWR.move, city: D6-0, refused: cannot have}

  not-between-run-and-dividend:
    position: {tiles: {E7: [8, 4], G7: [57, 0]}, companies: {CNR: {trains: [3]}}}
    moves:
      - {skip_to: dividend, do: use, action: NWR.move, city: D8-0, refused: not between}

  cn-keeps-its-oldest-token:
    position:
      players: {A: {shares: {CNR: 0, CN: 60}}}
      companies: {CNR: {cards: []}, CN: {par: 100, cash: 100, stations: [G7, G9], cards: [NWR]}}
      vars: {game.neutral_hexes: [G7, G9]}
    moves:
      - {do: use, action: NWR.move, city: G7-0, refused: cannot have}
      - {do: use, action: NWR.move, city: G9-0}

  the-fishing-grounds-oblige-nobody-but-allow-help:
    position:
      tiles: {D6: [57, 0]}
      companies: {CNR: {cash: 0, stations: [D6], cards: []}}
    moves:
      - {skip_to: buy_train, expect: {CNR.has_route: true, must_own_train(CNR): false}}
      - {do: buy_train, train: 3, expect: {A.cash: 120}}

  a-discarded-train-leaves-the-game:
    position: {depot: {3: 0}, companies: {CNR: {trains: [3, 3, 3]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4}
      - {do: discard_train, train: 3, expect: {pool.trains: []}}
