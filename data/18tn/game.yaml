format: 1
id: 18tn
extends: standard/classic
include: [standard/southern, standard/obsolescence, standard/yellow-lays]
name: 18TN
description: A short game in Tennessee, with two yellow tiles a turn and a Civil War that costs each company a train's run.
designer: Mark Derrick
notice: >-
  Unofficial. 18TN belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 3, max: 5}
bank: 8000
starting_cash: {3: 600, 4: 450, 5: 360}
cert_limit: {3: 16, 4: 12, 5: 10}
