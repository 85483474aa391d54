format: 1
players: 3
position:
  start: turns
  tiles: {G10: [58, 0]}
  players: {A: {cash: 30, shares: {TR: 50}}, B: {shares: {IR: 60}}}
  companies:
    TR: {par: 100, cash: 20, stations: [F9]}
    IR: {par: 90, stations: [E2]}
cases:
  a-train-with-two-sides:
    position: {depot: {2: 0}, companies: {TR: {cash: 600}}}
    rules: {trains: {2E: {side_of: 3, stops: 2, price: 150}}}
    moves:
      - {skip_to: buy_train, expect: {game.bank_trains: [3, 2E], game.next_train: 3}}
      - {do: buy_train, train: 2E, expect: {game.phase: 3, TR.trains: [2E], "'3'.left": 4, "'2E'.front": 3}}

  supplies-by-the-number-of-players:
    rules: {values: {train_supply: train.printed_count - count(players), bank_size: 1000 * count(players)}}
    moves:
      - expect: {"'2'.left": 3, bank.cash: 2110}

  a-train-set-aside-and-one-added:
    rules:
      trains: {2S: {stops: 2, price: 80, count: 1, before: 2}}
      values: {on_sale: train != '2S'}
      actions: {gift: {do: [{give: {item: 2S, to: operator}}, {add_train: 2}]}}
    moves:
      - expect: {game.next_train: 2}
      - {do: use, action: gift, expect: {TR.trains: [2S], "'2'.left": 7}}

  obsolete-trains:
    position: {companies: {TR: {cash: 600, trains: [2, 2, 2, 2]}}}
    rules:
      values: {train_weight: 0 if train == 2 else 1, running_trains: "company.trains[:0]"}
      actions: {scrap: {do: [{rust: 2}]}}
    moves:
      - {do: pass, expect: {step: buy_train, turn.revenue: 0}}
      - {do: buy_train, train: 2}
      - {do: use, action: scrap, expect: {TR.trains: [], game.next_train: 3}}

  discards-leave-the-game:
    position: {phase: 3, depot: {3: 0}, companies: {TR: {cash: 600, trains: [3, 3, 3]}}}
    rules: {values: {returns_to_pool: false}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4}
      - {do: discard_train, train: 3, expect: {pool.trains: []}}

  debts-are-settled-before-scoring:
    position: {players: {A: {cash: 100}}}
    rules:
      triggers:
        settle:
          when: scoring
          do:
            - pay: {from: "players[0]", to: bank, amount: 30}
            - move_price: {company: TR, left: 1}
    moves:
      - {expect: {A.cash: 100, TR.price: 100}}
      - {do: end_game, expect: {ending: agreed, A.cash: 70, TR.price: 90}}

  credit-is-raised-by-a-trigger:
    rules:
      vars: {loans: {of: company, type: number}}
      values: {credit: 50 * (3 - payer.company.loans)}
      triggers:
        borrow:
          when: cash_short
          do:
            - let: {taken: ceil(e.amount / 50)}
            - pay: {from: bank, to: e.payer, amount: 50 * taken}
            - set: {e.payer.company.loans: e.payer.company.loans + taken}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {TR: {cash: 40, loans: 2}}}
      - {skip_to: buy_train, do: buy_train, train: 2, expect: {TR: {cash: 10, loans: 3}, A.cash: 30}}

  a-duty-survives-a-veto:
    rules:
      modifiers: {cash_only: {forbid: buy_train, if: price > company.cash, because: Borrow first.}}
      actions: {borrow: {at: buy_train, uses: 1, do: [{pay: {from: bank, to: actor, amount: 100}}]}}
    moves:
      - {skip_to: buy_train, do: pass, refused: must buy a train}
      - {do: use, action: borrow}
      - {do: pass, refused: must buy a train}
      - {do: buy_train, train: 2, expect: {TR.cash: 40}}

  help-with-a-dearer-train:
    position: {pool: [2], depot: {2: 0}, players: {A: {cash: 200}}}
    rules: {values: {emergency_ceiling: 180}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, expect: {A.cash: 40}}

  help-that-is-not-compulsory:
    position: {players: {A: {cash: 200}}}
    rules: {values: {must_own_train: false, may_have_help: count(company.trains) == 0}}
    moves:
      - {skip_to: buy_train, do: bankrupt, refused: not short of money}
      - {do: buy_train, train: 2, expect: {A.cash: 140}}

  bankruptcy-can-be-forbidden:
    position: {players: {A: {cash: 0, shares: {TR: 20}}}, companies: {TR: {floated: true}}}
    rules: {modifiers: {solvent: {forbid: bankrupt, because: Nobody goes bankrupt.}}}
    moves:
      - {skip_to: operator == IR, expect: {TR.trains: [], A.bankrupt: false}}
