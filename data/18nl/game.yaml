format: 1
id: 18nl
extends: standard/classic
name: 18NL
description: The rules of 1830 among the rivers and polders of the Netherlands.
notice: >-
  Unofficial. 18NL belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "ƒ{amount}"
players: {min: 3, max: 6}
bank: 12000
starting_cash: {3: 800, 4: 600, 5: 480, 6: 400}
cert_limit: {3: 22, 4: 18, 5: 14, 6: 12}
