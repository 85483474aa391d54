format: 1
id: 18al
extends: standard/classic
include: [standard/southern, standard/obsolescence]
name: 18AL
description: A short game in Alabama, where towns take nothing from a train's reach and each company has a city to aim for.
designer: Mark Derrick
notice: >-
  Unofficial. 18AL belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 3, max: 5}
bank: 8000
starting_cash: {3: 600, 4: 500, 5: 400}
cert_limit: {3: 15, 4: 12, 5: 10}
