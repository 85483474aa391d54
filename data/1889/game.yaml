format: 1
id: 1889
extends: standard/classic
name: 1889
description: A compact game in the 1830 family, on the Japanese island of Shikoku.
designer: Yasutaka Ikeda
publisher: Grand Trunk Games
notice: >-
  Unofficial. 1889 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "¥{amount}"
players: {min: 2, max: 6}
bank: 7000
starting_cash: {2: 420, 3: 420, 4: 420, 5: 390, 6: 390}
cert_limit: {2: 25, 3: 19, 4: 14, 5: 12, 6: 11}
