format: 1
id: 1846
extends: standard/classic
include:
  - standard/draft
  - standard/minors
  - standard/obsolescence
  - standard/private-powers
  - standard/receivership
  - standard/treasury-shares
remove:
  - flows.auction
  - triggers.auction_income
  - modifiers.first_round_sales
  - modifiers.track_waits
  - flows.operating.early_homes
  - flows.operating.home
  - flows.operating.station
name: 1846
description: The race for the Midwest. Companies raise money share by share, and the best routes run from east to west.
designer: Thomas Lehmann
publisher: GMT Games
notice: >-
  Unofficial. 1846 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 3, max: 5}
bank: 9000
starting_cash: 400
cert_limit: {3: 14, 4: 12, 5: 11}

use: {incremental_capital: {}, sells_in_blocks: {}, half_dividends: {}}
