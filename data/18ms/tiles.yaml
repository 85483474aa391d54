tiles:
  # Yellow
  3: 3
  4: 3
  5: 2
  6: 3
  7: 4
  8: 10
  9: 10
  57: 3
  58: 3

  # Green
  14: 3
  15: 3
  16: 1
  19: 1
  20: 1
  23: 4
  24: 4
  25: 2
  26: 1
  27: 1
  28: 1
  29: 1
  87: 2
  88: 2
  143: 2
  204: 2
  619: 3

  # Brown
  39: 1
  40: 2
  41: 2
  42: 2
  43: 1
  45: 1
  46: 1
  47: 2
  63: 4
  X31b: {count: 1, color: brown, label: Mob, city: 50, slots: 3, track: 0 1 2 3}

  # Gray
  446: {count: 1, color: gray, label: BM, city: 70, slots: 3, track: 0 1 2 3 4 5}
