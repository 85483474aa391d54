format: 1
players: [A, B, C]
position:
  start: turns
  phase: II
  vars: {game.first_round_over: true}
  players: {A: {cash: 0, shares: {GT: 30}}}
  companies: {GT: {par: 100, cash: 500, stations: [B16], trains: [2], cards: [C&WI, MC, LM, LSL, TBC]}}
cases:
  two-free-tiles-must-join:
    moves:
      - {do: use, action: MC.lay}
      - {do: lay_tile, hex: B10, tile: 9, rotation: 1}
      - {do: lay_tile, hex: B12, tile: 8, rotation: 4, refused: must join}
      - {do: lay_tile, hex: B12, tile: 9, rotation: 1, expect: {GT.cash: 500, turn.tiles_laid: 0}}
  the-second-tile-may-be-given-up:
    moves:
      - {do: use, action: MC.lay}
      - {do: lay_tile, hex: B10, tile: 9, rotation: 1}
      - {do: pass, expect: {step: lay_tile}}
      - {do: use, action: MC.lay, refused: used}
  little-miami-joins-its-cities:
    moves:
      - {do: use, action: LM.lay}
      - {do: lay_tile, hex: H12, tile: 291, rotation: 1, refused: completed}
      - {do: lay_tile, hex: H12, tile: 293, rotation: 0}
      - {do: lay_tile, hex: G13, tile: 57, rotation: 0, expect: {GT.cash: 500, miami_joined: true}}
  little-miami-is-too-late:
    position: {tiles: {H12: [291, 1], G11: [7, 4], G13: [57, 1]}}
    moves:
      - {do: use, action: LM.lay, refused: already}
  the-lake-shore-line-is-on-top-of-the-turns-upgrade:
    position: {tiles: {B16: [6, 4], D14: [57, 0]}}
    moves:
      - {do: lay_tile, hex: C15, tile: 295, rotation: 0}
      - {do: use, action: LSL.lay}
      - {do: lay_tile, hex: D14, tile: 15, rotation: 0, expect: {GT.cash: 460}}
  tunnels-cheapen-a-mountain-border:
    moves:
      - {do: lay_tile, hex: B16, tile: 6, rotation: 4, expect: {GT.cash: 460}}
  an-extra-station-in-chicago:
    moves:
      - {do: use, action: C&WI.station, expect: {D6.tokens: [GT], GT: {cash: 500, tokens_left: 2}}}
  on-the-site-a-usual-station-there-is-the-free-one:
    position: {on_site: true, tiles: {E7: [8, 2], E9: [9, 1], E11: [57, 1]}, companies: {GT: {stations: [B16, E11]}}}
    moves:
      - {do: place_token, city: D6-3, expect: {GT: {cash: 500, tokens_left: 1}, turn.tokens_placed: 1}}
  little-miami-lays-no-needless-tile:
    position: {tiles: {H12: [293, 0]}}
    moves:
      - {do: use, action: LM.lay}
      - {do: lay_tile, hex: H12, tile: 296, rotation: 0, refused: completed}
      - {do: lay_tile, hex: G13, tile: 57, rotation: 0, expect: {miami_joined: true}}
  the-turns-upgrade-may-follow-the-lake-shore-lines:
    position: {tiles: {B16: [6, 4], D14: [57, 0]}}
    moves:
      - {do: use, action: LSL.lay}
      - {do: lay_tile, hex: D14, tile: 15, rotation: 0}
      - {do: lay_tile, hex: C15, tile: 295, rotation: 0, expect: {GT.cash: 460}}
  a-corporation-moves-the-steamboat-only-before-it-runs:
    position: {companies: {GT: {cards: [SC]}}}
    moves:
      - {skip_to: buy_train, do: use, action: SC.move_port, port: B8, refused: before it runs}
  the-station-in-chicago-is-southeast-after-an-upgrade-too:
    position: {tiles: {D6: [298, 0], E7: [8, 2], E9: [9, 1], E11: [57, 1]}}
    moves:
      - {do: use, action: C&WI.station, expect: {"E11.cities[0] in GT.reach": true}}
  markers-outlive-their-cards:
    position:
      depot: {4: 0}
      companies: {GT: {cash: 1500, cards: [MPC, SC]}}
    moves:
      - {do: use, action: MPC.mark, place: D6}
      - {do: use, action: SC.move_port, port: B8}
      - {skip_to: buy_train, do: buy_train, train: 5, expect: {MPC: {owner: removed, marked: D6}, SC.marked: B8}}
  phase-iv-takes-the-markers:
    position:
      phase: III
      depot: {5: 0}
      vars: {MPC.marked: D6, MPC.marked_for: GT, SC.marked: B8, SC.marked_for: GT}
      companies: {GT: {cash: 800, cards: []}}
    moves:
      - {skip_to: buy_train, expect: {MPC.marked: D6, SC.marked: B8}}
      - {do: buy_train, train: 6, expect: {MPC.marked: None, SC.marked: None}}
