trains:
  2+: {price: 80, count: 5, free: town, use: {retires: {after_round: 4, salvage: 20}}}
  3+: {price: 180, count: 4, free: town, use: {retires: {after_round: 6, salvage: 30}}}
  4+: {price: 300, count: 3, free: town, use: {retires: {after_round: 8, salvage: 60}}}
  5: {price: 500, count: 2}
  6: {price: 550, count: 2}
  2D: {price: 500, count: 4, multiplier: 2, available_in: 6}
  4D: {side_of: 2D, price: 750, multiplier: 2}
  5D: {price: 850, count: 1, multiplier: 2, available_in: 6}

templates:
  retires:
    of: train
    text: >-
      It rusts after operating round {after_round}, in the depot too, and the bank pays its company {salvage}.
    params: {after_round: {type: number}, salvage: {type: money}}
    modifiers:
      last_round: {value: in_last_round, if: game.rounds(operating) == after_round, set: true}
    triggers:
      rust:
        when: round_ended
        if: e.round == operating and e.number == after_round
        do:
          - rust: self
      salvage:
        when: train_rusted
        if: e.source.is_company
        do:
          - pay: {from: bank, to: e.source, amount: salvage}
