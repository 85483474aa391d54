tiles:
  # Yellow
  1: 1
  2: 1
  3: 2
  4: 2
  7: unlimited
  8: unlimited
  9: unlimited
  55: 1
  56: 1
  57: 7
  58: 2
  69: 1
  X1: {count: 1, color: yellow, label: DC, city: 30, track: 0 4}

  # Green
  14: 5
  15: 6
  16: 1
  19: 1
  20: 1
  23: 3
  24: 3
  25: 2
  26: 1
  27: 1
  28: 1
  29: 1
  X2: {count: 1, color: green, label: DC, city: 40, slots: 2, track: 0 1 2 4 5}
  X3: {count: 1, color: green, label: OO, stops: [{city: 40, track: 0 2}, {city: 40, track: 3 5}]}
  X4: {count: 1, color: green, label: OO, stops: [{city: 40, track: 0 1}, {city: 40, track: 2 3}]}
  X5: {count: 1, color: green, label: OO, stops: [{city: 40, track: 3 5}, {city: 40, track: 0 4}]}

  # Brown
  39: 1
  40: 1
  41: 1
  42: 1
  43: 2
  44: 1
  45: 1
  46: 1
  47: 2
  70: 1
  611: 5
  X6: {count: 1, color: brown, label: DC, city: 70, slots: 3, track: 0 1 2 3 4 5}
  X7: {count: 2, color: brown, label: OO, city: 50, slots: 2, track: 0 1 2 4 5}

  # Gray
  915: 1
  X8: {count: 1, color: gray, label: DC, city: 100, slots: 4, track: 0 1 2 3 4 5}
  X9: {count: 1, color: gray, label: OO, city: 70, slots: 3, track: 0 1 2 4 5}
