format: 1
moves:
  - expect: {CoG.tokens_left: 3}
