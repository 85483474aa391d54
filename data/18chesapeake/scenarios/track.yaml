format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {LV: 60}}}
  companies: {LV: {par: 95, cash: 200}}
cases:
  both-cities-on-one-route:
    position: {tiles: {J2: [15, 4], I3: [7, 4], J4: [X3, 0]}, companies: {LV: {trains: [3]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [J4-0, J2, J4-1]}], expect: {turn.revenue: 110}}
  trains-share-no-track:
    position: {tiles: {J2: [57, 0]}, companies: {LV: {trains: [2, 2]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [J2, J4-1]}, {train: 2, stops: [J4-1, J2]}], refused: track}
      - {do: run, expect: {turn.revenue: 50}}
  pittsburgh-is-one-place:
    position: {tiles: {B4: [2, 1]}, players: {B: {shares: {PLE: 60}}}, companies: {PLE: {par: 70, trains: [3]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [A3, B4-1, B2]}], refused: Pittsburgh}
      - {do: run, expect: {turn.revenue: 60}}
  no-track-into-a-blank-side:
    position: {tiles: {D2: [57, 1]}, companies: {LV: {stations: [J2, D2]}}}
    moves:
      - {do: lay_tile, hex: C3, tile: 8, rotation: 2, refused: blank hex side}
      - {do: lay_tile, hex: C3, tile: 9, rotation: 1}
  both-tiles-or-neither:
    position: {companies: {LV: {cards: [C-P]}}}
    moves:
      - {do: use, action: C-P.lay_both}
      - {do: lay_tile, hex: H2, tile: 8, rotation: 0, refused: could not be completed}
      - {do: lay_tile, hex: H2, tile: 9, rotation: 2}
      - {do: pass, refused: may not pass}
      - {do: lay_tile, hex: I3, tile: 8, rotation: 4, refused: must join}
      - {do: lay_tile, hex: I3, tile: 7, rotation: 1, refused: not one of those}
      - {do: lay_tile, hex: I3, tile: 9, rotation: 2}
      - {do: lay_tile, hex: J2, tile: 57, rotation: 1, expect: {LV.cards: [C-P]}}
  after-the-usual-lay:
    position: {companies: {LV: {cards: [B&S]}}}
    moves:
      - {do: lay_tile, hex: J2, tile: 57, rotation: 1}
      - {do: use, action: B&S.lay_both}
      - {do: lay_tile, hex: G5, tile: 9, rotation: 2}
      - {do: lay_tile, hex: F4, tile: 9, rotation: 2, expect: {"joined(F4, G5)": true}}
  another-tile-ends-the-power:
    position: {tiles: {J2: [57, 1]}, companies: {LV: {cards: [C-P], stations: [J2]}}}
    moves:
      - {do: lay_tile, hex: I3, tile: 8, rotation: 2}
      - {skip_to: game.rounds(operating) == 2, do: use, action: C-P.lay_both, refused: must be empty}
  blocked-hexes:
    position: {tiles: {J2: [15, 4]}, players: {B: {cards: [D&R, C-P]}}}
    moves:
      - {do: lay_tile, hex: I3, tile: 8, rotation: 2, refused: closed while a player owns}
      - {do: lay_tile, hex: K3, tile: 55, rotation: 2, refused: closed while a player owns}
  the-canal:
    position: {companies: {LV: {cards: [C&OC], cash: 400}}}
    moves:
      - {do: use, action: C&OC.teleport}
      - {do: lay_tile, hex: D2, tile: 57, rotation: 1}
      - {do: place_token, city: D2, expect: {LV: {cash: 320, tokens_left: 0}}}
