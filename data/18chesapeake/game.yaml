format: 1
id: 18chesapeake
extends: standard/classic
name: 18Chesapeake
description: A quick game in the 1830 family around Chesapeake Bay, where exported trains keep up the pace.
designer: Scott Petersen
publisher: All-Aboard Games
notice: >-
  Unofficial. 18Chesapeake belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 2, max: 6}
bank: 8000
starting_cash: {2: 1200, 3: 800, 4: 600, 5: 480, 6: 400}
cert_limit: {2: 20, 3: 20, 4: 16, 5: 13, 6: 11}
