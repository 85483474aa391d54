tiles:
  # Yellow
  3: 2
  4: 3
  5: 3
  6: 3
  7: 4
  8: 13
  9: 12
  57: 4
  58: 4

  # Green
  14: 3
  15: 3
  16: 1
  17: 1
  18: 1
  19: 1
  20: 2
  23: 4
  24: 4
  25: 2
  28: 2
  29: 2
  141: 2
  142: 2
  143: 1
  144: 1
  619: 2
  TN1: {count: 1, color: green, label: C, city: 40, slots: 2, track: 1 3 5, label_from: {brown: P}}
  TN2: {count: 1, color: green, label: N, city: 40, slots: 2, track: 0 1 3 4 5, label_from: {brown: P}}

  # Brown
  39: 2
  40: 2
  41: 3
  42: 3
  43: 2
  44: 1
  45: 1
  46: 1
  47: 2
  63: 4
  70: 1
  145: 2
  146: 2
  147: 2
  170: 2

  # Gray
  TN3: {count: 1, color: gray, label: P, city: 60, slots: 3, track: 0 1 2 3 4 5}
