format: 1
position: {start: stock, phase: 7}
moves:
  - expect: {"'4D'.left": 8}
