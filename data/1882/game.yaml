format: 1
id: 1882
extends: standard/classic
include: [standard/yellow-lays, standard/market-ending]
remove: [triggers.settle_home]
name: 1882
description: A hard game in the 1830 family, on the prairies of Saskatchewan, with rivers, neutral tokens and a rebellion.
designer: Marc Voyer
publisher: All-Aboard Games
notice: >-
  Unofficial. 1882 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 2, max: 6}
bank: 9000
starting_cash: {2: 900, 3: 600, 4: 450, 5: 360, 6: 300}
cert_limit: {2: 20, 3: 14, 4: 11, 5: 10, 6: 9}
