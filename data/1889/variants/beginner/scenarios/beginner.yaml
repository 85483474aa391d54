format: 1
cases:
  two-players:
    moves:
      - draw: [SIR, DR]
        expect: {A: {cash: 330, cards: [SIR]}, B: {cash: 360, cards: [DR]}, game.round: stock}
  six-players:
    players: 6
    moves:
      - draw: [TER, MF, ER, SMR, DR, SIR]
        expect: {"[390 - p.cash for p in players]": [20, 40, 40, 60, 60, 90], "[c.income for c in cards]": [5, 15, 15, 20, 20, 25]}
  no-powers-and-no-sales:
    players: 6
    position:
      start: turns
      phase: 3
      players: {A: {shares: {KO: 50}, cards: [TER, MF, DR]}}
      companies: {KO: {par: 100, cash: 500}}
    moves:
      - {do: use, action: buy_private, card: TER, price: 20, refused: no action}
      - {do: use, action: MF.port, refused: no action}
      - {do: use, action: DR.exchange, source: ipo, refused: no action}
      - {do: lay_tile, hex: K4, tile: 440, rotation: 0}
  extra-tiles:
    position: {start: turns, players: {A: {shares: {AR: 50}}}, companies: {AR: {par: 100}}}
    moves:
      - {do: lay_tile, hex: K8, tile: Beg6, rotation: 2, expect: {K8.tile: Beg6}}
