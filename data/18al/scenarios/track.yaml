format: 1
players: 3
position:
  start: turns
  phase: 3
  tiles: {L5: [57, 1], K6: [9, 1], J7: [57, 1]}
  players: {A: {shares: {WRA: 60}}}
  companies: {WRA: {par: 90, cash: 100, stations: [L5]}}
cases:
  montgomery-has-its-own-green-tile:
    moves:
      - {do: lay_tile, hex: L5, tile: 14, rotation: 0, refused: L5}
      - {do: lay_tile, hex: L5, tile: 15, rotation: 1, refused: L5}
      - {do: lay_tile, hex: J7, tile: 443a, rotation: 0, refused: J7}
      - {do: lay_tile, hex: L5, tile: 443a, rotation: 0, expect: {L5.tile: 443a}}
  the-objective-pays:
    moves:
      - {skip_to: place_token, do: place_token, city: J7, expect: {WRA.cash: 160}}
  but-not-in-advance:
    position: {companies: {WRA: {cash: 30}}}
    moves:
      - {do: pass}
      - {do: place_token, city: J7, refused: cannot place a station now}
  only-the-lumber-company-lays-its-terminal:
    position: {tiles: {L5: [57, 0]}, companies: {WRA: {cards: [BLC]}}}
    moves:
      - {do: lay_tile, hex: N5, tile: 445, rotation: 1, refused: special power}
      - {do: use, action: BLC.lay}
      - {do: lay_tile, hex: N5, tile: 445, rotation: 1, expect: {WRA.cash: 100, turn.tiles_laid: 0}}
      - {do: lay_tile, hex: N5, tile: 144, rotation: 1, refused: N5}
      - {do: use, action: BLC.lay, refused: used}
  the-terminal-may-follow-the-usual-lay:
    position: {companies: {WRA: {cards: [BLC]}}}
    moves:
      - {do: lay_tile, hex: L5, tile: 443a, rotation: 0}
      - {do: use, action: BLC.lay}
      - {do: lay_tile, hex: G2, tile: 445, rotation: 0, expect: {G2.tile: 445}}
