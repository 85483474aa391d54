format: 1
id: 1888
extends: standard/classic
name: 1888
description: Railways and the Great Wall in northern China. This is the prototype, and 1888/north is the published game.
designer: Leonhard Orgler
notice: >-
  Unofficial. 1888 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "¥{amount}"
players: {min: 2, max: 6}
bank: 10000
starting_cash: {2: 1200, 3: 800, 4: 600, 5: 480, 6: 400}
cert_limit: {2: 20, 3: 20, 4: 16, 5: 13, 6: 11}
