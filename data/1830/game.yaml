format: 1
id: 1830
extends: standard/classic
name: 1830
description: Railroad building and stock dealing in the northeastern United States.
designer: Francis Tresham
publisher: Avalon Hill
notice: >-
  Unofficial. 1830 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 2, max: 6}
bank: 12000
starting_cash: {2: 1200, 3: 800, 4: 600, 5: 480, 6: 400}
cert_limit: {2: 28, 3: 20, 4: 16, 5: 13, 6: 11}
