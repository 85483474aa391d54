# The train limits are those of a ten-share company, except in phase 2, which has none.
phases:
  2: {tiles: [yellow], train_limit: 2, operating_rounds: 1}
  3: {on: 3, tiles: [yellow, green], train_limit: 4, operating_rounds: 2}
  4: {on: 4, tiles: [yellow, green], train_limit: 3, operating_rounds: 2}
  5:
    on: 5
    tiles: [yellow, green, brown]
    train_limit: 2
    operating_rounds: 3
    use: closes_privates
    triggers:
      conversions:
        text: Every five-share company converts, founded or not.
        when: phase_started
        do:
          - each: company
            in: "[c for c in companies if five_share(c)]"
            do:
              - {call: convert, args: {company: company, paid: true}}
  6:
    on: 6
    tiles: [yellow, green, brown, gray]
    train_limit: 2
    operating_rounds: 3
    triggers:
      hurricane:
        text: A hurricane takes the tiles off M24 and M26, and destroys a hotel there.
        when: phase_started
        do:
          - clear_tile: M24
          - clear_tile: M26
          - set: {M24.hotel: null}
