format: 1
id: obsolescence
name: Obsolete trains
description: Trains that may run once more before they rust.

values:
  obsolete: {args: {train: Train}, type: bool, base: false, text: Whether trains of this type are obsolete.}

modifiers:
  obsolete_weight:
    text: An obsolete train does not count toward the train limit.
    value: train_weight
    if: obsolete(train)
    set: 0
  obsolete_sales:
    text: An obsolete train cannot be bought or sold.
    forbid: buy_train
    if: obsolete(train)
    because: "{train}-trains are obsolete, and cannot be bought."

triggers:
  obsolete_rust:
    text: An obsolete train may run once more. It rusts after its owner's next dividend step, whether or not it ran.
    when: dividend_paid
    if: any(obsolete(t) for t in e.company.trains)
    do:
      - give: {item: "[t for t in e.company.trains if obsolete(t)]", from: e.company, to: removed}
  obsolete_in_pool:
    text: An obsolete train in the pool leaves the game.
    when: phase_started
    if: any(obsolete(t) for t in pool.trains)
    do:
      - give: {item: "[t for t in pool.trains if obsolete(t)]", from: pool, to: removed}
  obsolete_discard:
    text: An obsolete train that is discarded leaves the game.
    when: train_moved
    if: any(obsolete(t) for t in pool.trains)
    do:
      - give: {item: "[t for t in pool.trains if obsolete(t)]", from: pool, to: removed}

templates:
  obsolete_from:
    of: train
    text: Obsolete from phase {phase}.
    params: {phase: {type: Phase}}
    modifiers:
      obsolete: {value: obsolete, if: game.phase >= phase, set: true}

  obsolete_on:
    of: train
    text: Obsolete once the first {newcomer}-train is bought.
    params: {newcomer: {type: Train}}
    modifiers:
      obsolete:
        value: obsolete
        # The depot never runs lower on a type that has no limit.
        if: newcomer.left < train_supply(newcomer) or any(any(t.front == newcomer for t in c.trains) for c in companies)
        set: true
