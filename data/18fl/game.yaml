format: 1
id: 18fl
extends: standard/classic
include: [standard/draft, standard/yellow-lays]
remove: [triggers.auction_income, modifiers.first_round_sales, flows.operating.home]
name: 18FL
description: A short game in Florida, with companies of five and ten shares, hotels and a hurricane.
designer: David G. D. Hecht
publisher: Deep Thought Games
notice: >-
  Unofficial. 18FL belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 2, max: 4}
bank: 8000
starting_cash: 300
cert_limit: {2: 21, 3: 15, 4: 12}
