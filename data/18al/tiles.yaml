tiles:
  # Yellow
  3: 3
  4: 3
  5: 3
  6: 3
  7: 5
  8: 11
  9: 10
  57: 4
  58: 3
  445: {count: 1, special: true, upgrades: []}
  441a: {count: 1, color: yellow, label: B, city: 10, track: 0}

  # Green
  14: 4
  15: 4
  16: 1
  17: 1
  19: 1
  20: 1
  23: 4
  24: 4
  25: 1
  26: 1
  27: 1
  28: 1
  29: 1
  142: 2
  143: 2
  144: 2
  442a: {count: 1, color: green, label: B, city: 30, slots: 2, track: 0 2 3 4}
  443a: {count: 1, color: green, label: M, city: 40, slots: 2, track: 0 1 2 3 4}

  # Brown
  39: 1
  40: 1
  41: 3
  42: 3
  43: 2
  44: 1
  45: 2
  46: 2
  47: 2
  63: 7
  70: 1
  444b: {count: 1, color: brown, label: B, city: 50, slots: 2, track: 0 1 2 3 4}
  444m: {count: 1, color: brown, label: M, city: 50, slots: 2, track: 0 1 2 3 4}

  # Gray
  446: 1
