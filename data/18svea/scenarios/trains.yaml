format: 1
position:
  start: turns
  players:
    A: {cash: 0, shares: {stockholm: 100}}
    B: {shares: {goteborg: 20}}
  companies:
    stockholm: {par: 40, cash: 400}
    goteborg: {par: 25, trains: [2]}
cases:
  four-2s-and-room-for-three:
    moves:
      - {do: pass, refused: must buy a train}
      - {do: buy_train, train: 3, refused: No 3-train}
      - {do: buy_train, train: 2, price: 44, refused: costs 45}
      - {do: buy_train, train: 2}
      - {do: buy_train, train: 2, expect: {game.next_train: 2}}
      - {do: buy_train, train: 2, expect: {stockholm.cash: 265, game.next_train: 3, game.phase: 2, step: lay_tile}}
  phase-3:
    position: {depot: {2: 0}}
    moves:
      - do: buy_train
        train: 3
        expect: {stockholm.cash: 325, game.phase.tiles: [yellow, green], goteborg.trains: [2]}
      - {do: buy_train, train: 3, expect: {game.next_train: 3}}
      - {do: buy_train, train: 3, expect: {game.next_train: 4}}
  phase-4-rusts-the-2s:
    position: {phase: 3, depot: {3: 0}, pool: [2], companies: {goteborg: {trains: [2, 3]}}}
    moves:
      - do: buy_train
        train: 4
        expect: {stockholm.cash: 290, game.phase.tiles: [yellow, green, brown], goteborg.trains: [3], pool.trains: []}
      - {do: buy_train, train: 4, expect: {game.next_train: 6}}
  phase-6-rusts-the-3s:
    position: {phase: 4, depot: {4: 0}, companies: {goteborg: {trains: [3, 4]}}}
    moves:
      - do: buy_train
        train: 6
        expect: {stockholm.cash: 255, game.phase.tiles: [yellow, green, brown, gray], goteborg.trains: [4]}
      - {do: buy_train, train: 6, expect: {game.next_train: 6+S}}
  the-last-phase:
    position: {phase: 6, depot: {6: 0}, companies: {goteborg: {trains: [4]}}}
    moves:
      - {do: buy_train, train: 6+S, trade_in: 4, refused: cannot trade in}
      - do: buy_train
        train: 6+S
        expect: {stockholm.cash: 210, black in game.phase.tiles: true, goteborg.trains: [4]}
  trading-in-a-4:
    position: {phase: 6, depot: {6: 0}, companies: {stockholm: {trains: [4, 6, 6]}, goteborg: {trains: [4]}}}
    moves:
      - {do: buy_train, train: 6+S, refused: train limit}
      - {do: buy_train, train: 6+S, trade_in: 6, refused: cannot trade in}
      - do: buy_train
        train: 6+S
        trade_in: 4
        expect: {stockholm: {cash: 290, trains: [6, 6, 6+S]}, pool.trains: [4]}
  from-another-company:
    moves:
      - {do: buy_train, train: 2, source: goteborg, price: 0, refused: at least}
      - {do: buy_train, train: 2, source: goteborg, price: 1, expect: {stockholm.cash: 399, goteborg: {cash: 1, trains: []}}}
  the-better-end-counts-twice:
    text: The yellow city with its station is worth 10, and the town 5, from whichever end the route is named.
    rules: {tiles: {S3: {town: 5}}}
    position:
      phase: 6+S
      tiles: {B11: [S4, 0], B9: [S3, 1]}
      companies: {stockholm: {trains: [6+S]}, goteborg: {trains: [4]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 6+S, stops: [B11, B9]}], revenue: 15, refused: earn 25}
      - {do: run, routes: [{train: 6+S, stops: [B9, B11]}], expect: {turn.revenue: 25}}
  a-middle-stop-does-not:
    rules: {tiles: {S3: {town: 5}}}
    position:
      phase: 6+S
      tiles: {B11: [S4, 0], B9: [S3, 1], C10: [8, 1], C8: [S6, 1]}
      companies: {stockholm: {trains: [6+S]}, goteborg: {trains: [4]}}
    moves:
      - skip_to: run
        do: run
        routes: [{train: 6+S, stops: [B9, B11, C8]}]
        expect: {turn.revenue: 25}
