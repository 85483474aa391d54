format: 1
id: obsolescence
name: Obsolete trains
description: Trains that may run once more before they rust.

values:
  obsolete: {args: {train: Train}, type: bool, base: false, text: Whether trains of this type are obsolete.}

templates:
  # What it means to be obsolete. Use this alone with a modifier of `obsolete` for any other cause.
  obsolescence:
    of: train
    text: >-
      When obsolete, it does not count toward the limit, cannot be sold, and leaves the pool. It may run once more, and
      rusts after its owner's next dividend step.
    modifiers:
      weightless: {value: train_weight, if: obsolete(self), set: 0}
      not_for_sale:
        forbid: buy_train
        if: obsolete(self)
        because: "{train}-trains are obsolete, and cannot be bought."
    triggers:
      last_run:
        when: dividend_paid
        if: obsolete(self)
        do:
          - give: {item: "[t for t in e.company.trains if t == self]", from: e.company, to: removed}
      leaves_the_pool:
        when: phase_started
        if: obsolete(self)
        do:
          - give: {item: "[t for t in pool.trains if t == self]", from: pool, to: removed}
      discarded:
        when: train_moved
        if: e.target == pool and obsolete(self)
        do:
          - give: {item: self, from: pool, to: removed}

  obsolete_from:
    of: train
    text: Obsolete from phase {phase}.
    use: obsolescence
    params: {phase: {type: Phase}}
    modifiers:
      obsolete: {value: obsolete, if: game.phase >= phase, set: true}

  obsolete_on:
    of: train
    text: Obsolete once the first {newcomer}-train is bought.
    use: obsolescence
    params: {newcomer: {type: Train}}
    modifiers:
      obsolete:
        value: obsolete
        # The depot never runs lower on a type that has no limit.
        if: newcomer.left < train_supply(newcomer) or any(any(t.front == newcomer for t in c.trains) for c in companies)
        set: true
