format: 1
id: 18ga
extends: standard/classic
include: [standard/southern]
name: 18GA
description: A short game in Georgia, where towns take nothing from a train's reach and Atlanta has three separate cities.
designer: Mark Derrick
notice: >-
  Unofficial. 18GA belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 3, max: 5}
bank: 8000
starting_cash: {3: 600, 4: 450, 5: 360}
cert_limit: {3: 15, 4: 12, 5: 10}
