# A small, complete game. Every YAML file in this folder is part of it.
format: 1
id: starter
name: Starter
description: Three companies build between two ports.

# The usual rules: an auction of private companies, then stock and operating rounds until the bank breaks.
extends: standard/classic

currency: "${amount}"
players: {min: 2, max: 3}
bank: 2500
starting_cash: {2: 600, 3: 400}   # by the number of players
cert_limit: {2: 14, 3: 10}
