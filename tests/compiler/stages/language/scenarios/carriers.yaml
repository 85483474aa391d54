format: 1
text: Whose rules apply when, and in which order.
rules:
  vars: {trail: {type: "list[number]"}}
  values: {gauge: {args: {company: Company}, base: 0}}
  triggers:
    note: {when: turn_started, do: [{set: {game.trail: "game.trail + [5]"}}]}
  phases:
    3:
      modifiers:
        during: {value: gauge, add: 1}
        onward: {value: gauge, add: 10, lasts: game}
      triggers:
        note: {when: turn_started, do: [{set: {game.trail: "game.trail + [4]"}}]}
  trains:
    3:
      modifiers: {owned: {value: gauge, add: 100}}
      triggers:
        note: {when: turn_started, do: [{set: {game.trail: "game.trail + [3]"}}]}
  companies:
    TR:
      modifiers: {own: {value: gauge, add: 1000}}
      triggers:
        note: {when: turn_started, do: [{set: {game.trail: "game.trail + [2]"}}]}
      actions: {mine: {do: [{pay: {from: bank, to: self, amount: 1}}]}}
    IR:
      actions: {mine: {do: [{pay: {from: bank, to: self, amount: 1}}]}}
  cards:
    SMR:
      modifiers: {held: {value: gauge, add: 10000}}
      triggers:
        note: {when: turn_started, do: [{set: {game.trail: "game.trail + [1]"}}]}
position:
  start: turns
  players: {A: {shares: {TR: 50}}}
  companies: {TR: {par: 100, cash: 0}}
cases:
  before:
    moves:
      - expect: {gauge(TR): 1000, gauge(IR): 0, game.trail: [2, 5]}
      - {do: use, action: IR.mine, refused: not open to}
      - {do: use, action: TR.mine, expect: {TR.cash: 1}}
  during:
    position: {phase: 3, players: {B: {cards: [SMR]}}, companies: {TR: {trains: [3]}}}
    moves:
      - expect: {gauge(TR): 11111, gauge(IR): 10011, game.trail: [1, 2, 3, 4, 5]}
  after:
    position: {phase: 4, closed: [SMR]}
    moves:
      - expect: {gauge(IR): 10}
