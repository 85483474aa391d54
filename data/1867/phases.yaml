# The train limits are those of majors.
phases:
  2: {tiles: [yellow], train_limit: 2, operating_rounds: 2}

  3:
    on: 3
    tiles: [yellow, green]
    train_limit: 4
    operating_rounds: 2
    use: sells_privates
    triggers:
      markers:
        text: The neutral markers leave the map.
        when: phase_started
        do:
          - each: city
            in: cities
            do:
              - lift_neutral: city

  4:
    on: 4
    tiles: [yellow, green]
    train_limit: 3
    operating_rounds: 2
    use: sells_privates
    triggers:
      trainless:
        text: Companies without a train are checked.
        when: phase_started
        do:
          - call: check_trainless

  5:
    on: 5
    tiles: [yellow, green, brown]
    train_limit: 3
    operating_rounds: 2
    use: sells_privates
    triggers:
      unstarted_minors:
        text: The minors that have not been started leave the game.
        when: phase_started
        do:
          - close: "[c for c in companies if is_minor(c) and not c.parred]"

  6:
    on: 6
    tiles: [yellow, green, brown]
    train_limit: 2
    operating_rounds: 2
    triggers:
      buy_out:
        text: >-
          The bank pays the owner of each private company its face value, and it goes to {national}. Then
          companies without a train are checked.
        when: phase_started
        do:
          - each: card
            in: "[c for c in cards if c.held and c.owner != national]"
            do:
              - pay: {from: bank, to: card.owner, amount: card.price, reason: nationalization}
              - give: {item: card, to: national}
          - call: check_trainless

  7: {on: 7, tiles: [yellow, green, brown, gray], train_limit: 2, operating_rounds: 2}

  8:
    on: 8
    tiles: [yellow, green, brown, gray]
    train_limit: 2
    operating_rounds: 2
    triggers:
      last_minors:
        text: All minors are nationalized, in operating order. Then companies without a train are checked.
        when: phase_started
        do:
          - cancel_ending: bank
          - each: company
            in: "[c for c in operating_order if is_minor(c)]"
            do:
              - {call: nationalize, args: {company: company}}
          - call: check_trainless
