format: 1
id: 18svea
name: 18Svea
description: A micro 18xx set in central Sweden, in which strategy cards take the place of private companies.
designer: Jonas Jones
publisher: All-Aboard Games
notice: >-
  Unofficial. 18Svea belongs to its designer and publisher. This board is not the published one: the rules follow a
  published summary, and the map, the tiles and the stock market are stand-ins of our own.

currency: "{amount} kr"
players: {min: 2, max: 3}
bank: unlimited
starting_cash: {2: 120, 3: 80}
cert_limit: {2: 12, 3: 8}
