tiles:
  # Yellow
  3: 2
  4: 4
  5: 2
  6: 2
  7: unlimited
  8: unlimited
  9: unlimited
  57: 2
  58: 4
  201: 3
  202: 3
  621: 2

  # Green
  14: 2
  15: 2
  16: 2
  17: 2
  18: 2
  19: 2
  20: 2
  21: 2
  22: 2
  23: 5
  24: 5
  25: 4
  26: 2
  27: 2
  28: 2
  29: 2
  30: 2
  31: 2
  87: 2
  88: 2
  204: 2
  207: 5
  208: 2
  619: 2
  622: 2
  624: 1
  625: 1
  626: 1
  635:
    count: 1
    stops: [{city: 40, track: 0 1}, {city: 40, track: 2 3}, {city: 40, track: 4 5}]
    groups: Kiev
    terrain: water
  637: {count: 1, groups: Moscow}

  # Brown
  39: 2
  40: 2
  41: 2
  42: 2
  43: 2
  44: 2
  45: 2
  46: 2
  47: 2
  63: 3
  611: 3
  623: 3
  636: 1
  638: 1
  641: {count: 1, label: S, track: 0 1 5}
  801: 2
  911: 3

  # Gray
  639: 1
  640: {count: 1, label: Kh}
  642: {count: 1, label: S, track: 0 1 5}
