# How a corporation with no train pays for one.
vars:
  has_issued_for_a_train: {of: company, type: bool, reset: turn}
  # What it could have spent if it had raised less.
  lesser_means: {of: company, type: money, reset: turn}

values:
  emergency_ceiling: max(t.price for t in game.bank_trains)
  cheapest_train:
    text: The cheapest train in the depot or the pool.
    type: Train
    base: "sorted(game.bank_trains, key=lambda t: t.price)[0]"
  dearer_side:
    text: The price of the dearer side of a train.
    args: {train: Train}
    base: max(t.price for t in game.bank_trains if t.front == train.front)
  cash_after_issue:
    text: A corporation's cash after an emergency issue of this many shares.
    args: {company: Company, shares: number}
    base: company.cash + shares * company.price_after(-shares - 1, 0)
  possible_issues:
    text: The emergency issues that would raise anything, by rising proceeds.
    args: {company: Company}
    type: list[number]
    base: >-
      sorted([n for n in range(1, issue_limit(company) + 1) if cash_after_issue(company, n) > company.cash],
      key=lambda n: cash_after_issue(company, n))
  sufficient_issues:
    text: The emergency issues that pay for the cheapest train, up to the first that pays for its dearer side.
    args: {company: Company}
    type: list[number]
    base: >-
      [n for n in possible_issues(company) if cheapest_train.price <= cash_after_issue(company, n) < dearer_side(cheapest_train)]
      + [n for n in possible_issues(company) if cash_after_issue(company, n) >= dearer_side(cheapest_train)][:1]
  emergency_issues:
    text: The emergency issues that a corporation may make now.
    args: {company: Company}
    type: list[number]
    base: >-
      [] if count(company.trains) > 0 or company.has_issued_for_a_train or company.cash >= dearer_side(cheapest_train)
      else sufficient_issues(company) if count(sufficient_issues(company)) > 0
      else sorted(possible_issues(company), key=lambda n: -n)[:1]
  president_may_help:
    text: Whether a corporation cannot pay for the cheapest train, and can make no emergency issue.
    args: {company: Company}
    type: bool
    base: company.cash < cheapest_train.price and count(emergency_issues(company)) == 0

actions:
  emergency_issue:
    name: Issue shares for a train
    topic: Emergency money
    text: >-
      A corporation with no train, and too little for the dearer side of the cheapest, may make one emergency issue in its
      train step, even after an ordinary one. The pool may not end up with more shares than the players. Its price moves
      one cell left for each share, and each fetches the price one cell further left. It must issue enough for the
      cheaper side, or else all that it can, and no more than the dearer side needs.
    at: buy_train
    args: {shares: emergency_issues(actor.company)}
    do:
      - {call: emergency_issue, args: {company: actor.company, shares: shares}}

flows:
  emergency_issue:
    args: {company: Company, shares: number}
    do:
      - let:
          smaller: "[n for n in emergency_issues(company) if cash_after_issue(company, n) < cash_after_issue(company, shares)]"
      - set:
          company.has_issued_for_a_train: true
          company.lesser_means: cash_after_issue(company, smaller[-1])
      - {call: issue_to_pool, args: {company: company, shares: shares, price: "company.price_after(-shares - 1, 0)"}}
      - move_price: {company: company, left: shares}

modifiers:
  help_comes_last:
    topic: Emergency money
    text: The president pays only if the corporation cannot pay for the cheapest train, and can make no emergency issue.
    forbid: buy_train
    if: not source.is_company and train.price > company.cash and not president_may_help(company)
    because: The president may not help while {company} can pay for a train or issue shares for one.
  sales_come_last:
    topic: Emergency money
    text: The president sells shares for a train only when allowed to help pay for it.
    forbid: sell_shares
    if: emergency and not president_may_help(operator)
    because: The president may not sell while the corporation can pay for a train or issue shares for one.
  no_sale_to_nothing:
    topic: Emergency money
    text: The president may not close the corporation by selling its shares for its train.
    forbid: sell_shares
    if: emergency and company == operator and company.price_after(-1, 0) == 0
    because: That sale would close {company}.
  buy_what_was_raised_for:
    topic: Emergency money
    text: >-
      Money that was raised for a train's dearer side must be spent on it. The cheaper side is ruled out if the dearer can
      be paid for, and a smaller issue or sale would have paid for the cheaper.
    forbid: buy_train
    if: >-
      not source.is_company and count(company.trains) == 0 and train.price <= company.lesser_means
      and train.price < dearer_side(train) <= company.cash + (company.president.cash if count(turn.sold) > 0 else 0)
    because: "{company} has raised money for the dearer side, and must buy that."
  raised_for_the_bank:
    topic: Emergency money
    text: After an emergency issue or a president's sale, a corporation buys no train from another in that turn.
    forbid: buy_train
    if: source.is_company and (company.has_issued_for_a_train or count(turn.sold) > 0)
    because: "{company} has raised emergency money, and may buy only from the bank."
  train_before_privates:
    topic: Emergency money
    text: After an emergency issue, a corporation buys no private company until it has a train.
    value: saleable
    if: operator.has_issued_for_a_train and count(operator.trains) == 0
    set: false

triggers:
  note_sale:
    when: shares_sold
    if: e.emergency
    do:
      - set: {operator.lesser_means: operator.cash + e.player.cash - e.price}

funding:
  buy_train:
    - {source: treasury, text: "The treasury pays what it can, after an emergency issue of shares if one is possible."}
    - president_cash
    - president_sales
    - bankruptcy
