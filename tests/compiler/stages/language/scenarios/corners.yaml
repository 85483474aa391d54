format: 1
players: 3
position:
  start: turns
  phase: 3
  tiles: {G10: [58, 0]}
  players: {A: {cash: 100, shares: {TR: 50}}, B: {cash: 100}}
  companies: {TR: {par: 100, cash: 300, trains: [3, 3, 3, 3]}}
cases:
  an-action-that-cannot-end-after-its-run-is-not-started:
    rules:
      actions:
        special: {do: [{step: run}, {require: turn.revenue >= 100}]}
        modest: {do: [{step: run}, {require: turn.revenue >= 40}]}
    moves:
      - {do: use, action: special, refused: could not be completed}
      - {do: use, action: modest, expect: {step: run}}
  nor-one-that-cannot-end-after-a-discard:
    rules:
      actions:
        leap: {do: [{set_phase: 4}, {require: count(operator.trains) == 4}]}
    moves:
      - {do: use, action: leap, refused: could not be completed}
  a-variable-of-nobody-is-empty:
    rules:
      vars: {fame: {of: company, type: number, init: 5}}
    moves:
      - expect: {TR.fame: 5, SIR.owner.company.fame: 0}
  an-action-does-not-interrupt-itself:
    rules:
      actions:
        ask: {out_of_turn: true, do: [{choose: {name: whom, from: players, by: actor}}]}
        wait: {do: [{pay: {from: bank, to: actor, amount: 1}}]}
    moves:
      - {do: use, action: ask}
      - {do: use, action: ask, refused: under way}
      - {do: use, action: wait, refused: under way}
  an-interruption-must-leave-a-way-to-finish:
    rules:
      actions:
        dig: {do: [{step: lay_tile, hexes: F7}]}
        levy: {out_of_turn: true, args: {amount: [10, 290]}, do: [{pay: {from: operator, to: bank, amount: amount}}]}
    moves:
      - {do: use, action: dig}
      - {do: use, action: levy, amount: 290, refused: could not be completed}
      - {do: use, action: levy, amount: 10}
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {TR.cash: 210}}
