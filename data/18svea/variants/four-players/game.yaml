format: 1
id: four-players
extends: 18svea
description: The same 240 kr among four players, with two cards and at most six shares each.

players: 4
starting_cash: {4: 60}
cert_limit: {4: 6}

params:
  dealt: 8
