tiles:
  # Yellow
  3: 3
  4: 3
  5: 2
  6: 2
  7: 5
  8: 11
  9: 10
  57: 4
  58: 3
  451a: {count: 1, color: yellow, label: ATL, stops: [{city: 30, track: 0}, {city: 30, track: 2}, {city: 30, track: 4}]}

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
  28: 2
  29: 2
  141: 2
  142: 2
  143: 2
  452a: {count: 1, color: green, label: ATL, stops: [{city: 20, track: 0 3}, {city: 20, track: 2 5}, {city: 20, track: 1 4}]}
  453a: {count: 1, color: green, label: Aug, city: 40, slots: 2, track: 0 1 2 5}
  454a: {count: 1, color: green, label: S, city: 30, slots: 2, track: 0 1 5}

  # Brown
  39: 2
  40: 1
  41: 3
  42: 3
  43: 2
  44: 1
  45: 2
  46: 2
  47: 2
  63: 4
  70: 1
  455a: {count: 1, color: brown, label: ATL, stops: [{city: 70, track: 0 3}, {city: 70, track: 2 5}, {city: 70, track: 1 4}]}
  456a: {count: 1, color: brown, label: Aug, city: 50, slots: 2, track: 0 1 2 5}
  457a: {count: 1, color: brown, label: B, city: 40, slots: 2, track: 0 1 2 4 5}
  458a: {count: 1, color: brown, label: M, city: 50, slots: 2, track: 0 1 2 4 5}
  459a: {count: 1, color: brown, label: S, city: 60, slots: 2, track: 0 1 5}
