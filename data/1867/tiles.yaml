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

  # Green. Montreal's three cities become two in brown, so those upgrades are listed.
  14: 2
  15: 4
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
  120: {count: 1, groups: Toronto}
  204: 2
  207: 5
  208: 2
  619: 2
  622: 2
  624: 1
  625: 1
  626: 1
  637: {count: 1, groups: Montreal, upgrades: [X6]}
  X1:
    count: 1
    color: green
    label: M
    stops: [{city: 50, track: 0 3}, {city: 50, track: 1 4}, {city: 50, track: 2 5}]
    upgrades: [X5]
    groups: Montreal
  X2:
    count: 1
    color: green
    label: M
    stops: [{city: 50, track: 0 3}, {city: 50, track: 1 5}, {city: 50, track: 2 4}]
    upgrades: [X5, X7]
    groups: Montreal
  X3:
    count: 1
    color: green
    label: M
    stops: [{city: 50, track: 0 4}, {city: 50, track: 1 2}, {city: 50, track: 3 5}]
    upgrades: [X6, X7]
    groups: Montreal
  X4:
    count: 1
    color: green
    label: M
    stops: [{city: 50, track: 0 3}, {city: 50, track: 1 2}, {city: 50, track: 4 5}]
    upgrades: [X5, X6]
    groups: Montreal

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
  70: 2
  122: {count: 1, groups: Toronto}
  611: 3
  623: 3
  801: 2
  911: 3
  X5:
    count: 1
    color: brown
    label: M
    stops: [{city: 70, slots: 2, track: 1 2 4 5}, {city: 70, track: 0 3}]
    groups: Montreal
  X6:
    count: 1
    color: brown
    label: M
    stops: [{city: 70, slots: 2, track: 0 3 4 5}, {city: 70, track: 1 2}]
    groups: Montreal
  X7:
    count: 1
    color: brown
    label: M
    stops: [{city: 70, slots: 2, track: 0 1 3 5}, {city: 70, track: 2 4}]
    groups: Montreal

  # Gray
  124: 1
  639: 1
  X8: {count: 1, color: gray, label: O, city: 60, slots: 3, track: 0 1 2 3 4 5}
