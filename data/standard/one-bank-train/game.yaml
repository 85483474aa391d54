format: 1
id: one-bank-train
name: One train from the bank
description: Phases in which a company buys only one train a turn from the bank.

templates:
  one_bank_train:
    of: phase
    text: A company may buy only one train a turn from the bank, new or from the pool.
    modifiers:
      one_train:
        forbid: buy_train
        if: not source.is_company and count(turn.bank_trains) > 0
        because: "{company} may buy only one train a turn from the bank in this phase."
