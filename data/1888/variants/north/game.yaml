format: 1
id: north
extends: 1888
excludes: [small-bank]
name: 1888-N
description: The published game, with a smaller bank, a later float and another supply of tiles.

players: {min: 3}
bank: 9000
tiles: {4: 4, 15: 4, 43: 1, 51: 2, 58: 5, 611: 6}
values:
  float_percent: 60

cards:
  FC:
    text: >-
      As a stock turn's purchase, and not after a sale, a player may close it for a share from the initial offering or
      the pool, of a company with a station on {capital}.
    params:
      sources: {value: [ipo, pool]}
    actions:
      exchange:
        at: trading
        counts_as: purchase
        if: actor.is_player and count(turn.sold) == 0
        because: Only a player can exchange {name}, and not after a sale in the same turn.

site:
  habits:
    modifiers:
      # A player who can neither buy nor sell is skipped, and so cannot exchange the Forbidden City.
      no_turn_for_an_exchange: {value: turn_skips, set: true}

remove: [cards.FC.actions.exchange.out_of_turn]
