tiles:
  # Yellow
  3: 2
  4: 2
  6: 3
  7: 4
  8: 8
  9: 7
  57: 4
  58: 2

  # Green
  14: 3
  15: 2
  16: 1
  18: 1
  19: 1
  20: 1
  23: 3
  24: 3
  25: 1
  26: 1
  27: 1
  28: 1
  29: 1
  59: 2
  87: 2
  88: 2
  NL1: {count: 1, color: green, label: X, city: 50, slots: 2, track: 2 3 4}
  NL2: {count: 1, color: green, label: X, city: 50, slots: 2, track: 0 2 4}
  NL3: {count: 1, color: green, label: X, city: 50, slots: 2, track: 2 3 5}
  NL4: {count: 1, color: green, label: X, city: 50, slots: 2, track: 2 4 5}

  # Brown
  39: 1
  40: 1
  41: 2
  42: 2
  43: 2
  44: 1
  45: 2
  46: 2
  47: 1
  63: 3
  64: 1
  65: 1
  66: 1
  67: 1
  68: 1
  70: 1
  NL5: {count: 1, color: brown, label: X, city: 70, slots: 2, track: 1 2 4 5}
  NL6: {count: 1, color: brown, label: X, city: 70, slots: 2, track: 0 2 3 4}
  NL7: {count: 1, color: brown, label: Z, city: 50, track: 2 4}
