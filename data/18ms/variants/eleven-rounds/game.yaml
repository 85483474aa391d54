format: 1
id: eleven-rounds
extends: 18ms
name: Eleven operating rounds
description: The last set has three operating rounds.

flows:
  operating_set:
    do:
      - id: rounds
        repeat: 3 if game.rounds(stock) == stock_rounds else game.phase.operating_rounds
        do:
          - {id: operating, call: operating}
