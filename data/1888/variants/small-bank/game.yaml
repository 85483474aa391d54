format: 1
id: small-bank
extends: 1888
description: The prototype with the smaller bank and the later float of the published game.
bank: 9000
values:
  float_percent: 60
