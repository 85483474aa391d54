format: 1
id: express
extends: 18svea
description: A new kind of train, the 2E, which counts its two stops double, and a thirteenth card, the Mail Contract.

trains:
  2E:
    after: 4
    price: 130
    count: 2
    modifiers:
      express: {name: Express, value: stop_value, mul: 2}

cards:
  mail_contract:
    name: Mail Contract
    income: 5
    vars: {front: 9.5, back: 3.5}
    params: {fee: {type: money, value: 5}}
    text: Whenever the assigned company runs, the bank pays its treasury {fee} for each train that ran.
    actions:
      assign: {use: assign}
    triggers:
      mail:
        when: routes_run
        if: e.company == self.company
        do:
          - pay: {from: bank, to: self.company, amount: fee * count(e.routes)}
