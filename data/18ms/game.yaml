format: 1
id: 18ms
extends: standard/classic
include: [standard/draft, standard/private-powers]
# The game has a timetable, so neither the bank nor a bankruptcy ends it.
remove: [endings.bank, endings.bankrupt, triggers.auction_income]
name: 18MS
description: A short game of ten operating rounds, in Mississippi and Alabama.
designer: Mark Derrick
publisher: All-Aboard Games
notice: >-
  Unofficial. 18MS belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 2, max: 4}
bank: 10000
starting_cash: {2: 900, 3: 625, 4: 525}
cert_limit: {2: 20, 3: 14, 4: 10}
