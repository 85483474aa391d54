format: 1
id: market-ending
extends: standard/classic
name: The end of the market
description: A share price that gets to the zone `end` ends the game with the current round.

endings:
  stock_market:
    when: price_moved
    if: end in e.company.zones
    after: [stock, operating]
