format: 1
id: 1836jr30
extends: standard/classic
name: 1836Jr30
description: The rules of 1830 on a small map of the Low Countries, with ports that pay by the station.
designer: David G. D. Hecht
notice: >-
  Unofficial. 1836Jr30 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "{amount} F"
players: {min: 2, max: 4}
bank: 6000
starting_cash: {2: 900, 3: 600, 4: 450}
cert_limit: {2: 20, 3: 13, 4: 10}
