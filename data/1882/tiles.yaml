tiles:
  # Yellow
  1: 1
  2: 1
  3: 1
  4: 1
  7: 5
  8: 10
  9: 10
  55: 1
  56: 1
  57: 4
  58: 1
  69: 1

  # Green
  14: 3
  15: 2
  18: 1
  19: 1
  20: 1
  23: 3
  24: 3
  26: 1
  27: 1
  59: 1
  R1: {count: 1, color: green, label: R, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3}]}

  # Brown
  41: 2
  42: 2
  43: 2
  44: 1
  45: 2
  46: 2
  47: 1
  63: 3
  66: 1
  67: 1
  68: 1
  R2: {count: 1, color: brown, label: R, city: 70, slots: 2, track: 0 1 2 3}
