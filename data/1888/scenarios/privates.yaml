format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {JZR: 60}}}
  companies: {JZR: {par: 90, cash: 400}}
cases:
  half-to-one-and-a-half-times-face-value:
    position: {players: {B: {cards: [HS]}}}
    moves:
      - {do: use, action: buy_private, card: HS, price: 37, refused: from 38 to 112}
      - {do: use, action: buy_private, card: HS, price: 113, refused: from 38 to 112}
      - {do: use, action: buy_private, card: HS, price: 112, expect: {JZR.cash: 288}}
  the-terracotta-army:
    position: {companies: {JZR: {cards: [TA]}}}
    moves:
      - {skip_to: buy_train, do: use, action: TA.lay}
      - {do: lay_tile, hex: H2, tile: L39, rotation: 0, refused: does not keep}
      - {do: lay_tile, hex: H2, tile: L39, rotation: 5, expect: {"H2.stops[0].printed_value(3)": 50, JZR.cards: [TA]}}
  heng-shan-is-closed-while-a-player-owns-it:
    position: {tiles: {C7: [9, 1]}, players: {B: {cards: [HS]}}}
    moves:
      - {do: lay_tile, hex: C5, tile: 9, rotation: 1, refused: closed while a player owns}
      - {do: use, action: buy_private, card: HS, price: 75}
      - {do: lay_tile, hex: C5, tile: L41, rotation: 0, refused: special power}
      - text: Ordinary track shuts the mine out.
        do: lay_tile
        hex: C5
        tile: 9
        rotation: 1
        expect: {JZR.cash: 285}
      - {do: use, action: HS.lay, refused: could not be completed}
  the-mine-pays-the-company:
    position: {tiles: {C7: [9, 1]}, companies: {JZR: {cards: [HS], trains: [2]}}}
    moves:
      - {do: use, action: HS.lay}
      - {do: lay_tile, hex: C5, tile: L41, rotation: 0, expect: {JZR.cash: 400, step: lay_tile}}
      - {skip_to: run, do: run, expect: {turn.revenue: 30}}
      - {do: payout, expect: {JZR.cash: 440, A.cash: 818}}
  even-once-heng-shan-has-closed:
    position: {phase: 5, closed: [HS], tiles: {C7: [9, 1], C5: [L41, 0]}, companies: {JZR: {trains: [5]}}}
    moves:
      - {skip_to: run, do: run}
      - {do: withhold, expect: {JZR.cash: 470}}
  two-tiles-on-the-wall-must-join:
    position: {companies: {JZR: {cards: [CW]}}}
    moves:
      - {do: use, action: CW.lay}
      - {do: lay_tile, hex: D8, tile: 9, rotation: 1, refused: may not be laid}
      - {do: lay_tile, hex: C3, tile: 9, rotation: 2, refused: not an upgrade}
      - {do: lay_tile, hex: D4, tile: 9, rotation: 1}
      - {do: lay_tile, hex: D6, tile: 9, rotation: 0, refused: must join}
      - {do: lay_tile, hex: B8, tile: 9, rotation: 1, refused: may not be laid}
      - {do: lay_tile, hex: D6, tile: 9, rotation: 1, expect: {JZR.cash: 400, turn.tiles_laid: 0}}
  stopping-after-one-loses-the-other:
    position: {companies: {JZR: {cards: [CW]}}}
    moves:
      - {do: use, action: CW.lay}
      - {do: lay_tile, hex: D4, tile: 9, rotation: 1}
      - {do: pass, expect: {step: lay_tile}}
      - {do: use, action: CW.lay, refused: used}
  the-ferry-is-laid-whole:
    position: {companies: {JZR: {cards: [YRF]}}}
    moves:
      - {do: use, action: YRF.lay}
      - {do: lay_tile, hex: F16, tile: L40b, rotation: 0}
      - {do: pass, refused: may not pass}
      - {do: lay_tile, hex: C7, tile: 9, rotation: 1, refused: may not be laid}
      - {do: use, action: buy_private, card: KT, price: 25, refused: must wait}
      - {do: lay_tile, hex: E17, tile: L40a, rotation: 0}
      - expect: {"joined(E17, F16)": true, "F16.cities[0].open_to(LYR)": true, JZR.cash: 400}
