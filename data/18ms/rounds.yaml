params:
  stock_rounds: 5

flows:
  main:
    do:
      - {id: auction, call: draft}
      - id: cycle
        repeat: stock_rounds
        do:
          - {id: stock, call: stock}
          - {id: operating_set, call: operating_set}
      - {id: end, after: cycle, end_game: fixed_round}

  draft:
    name: Draft
    round: draft
    do:
      - id: picks
        text: >-
          From the last seat to the first, each player must buy one private company at face value. The rest leave the
          game.
        call: open_draft
        args: {order: reversed(players), lots: cards}

triggers:
  phase_3:
    text: Phase 3 starts with the second operating round.
    when: round_started
    if: e.round == operating and e.number == 2
    do:
      - set_phase: 3

endings:
  fixed_round: {text: "The game ends after {stock_rounds} stock rounds, each with its operating rounds."}
