tiles:
  # Yellow
  1: 1
  2: 1
  3: 2
  4: 5
  5: 3
  6: 3
  7: 4
  8: 11
  9: 9
  55: 1
  56: 1
  57: 3
  58: 4
  69: 1

  # Green
  14: 3
  15: 3
  16: 1
  18: 1
  19: 1
  20: 1
  23: 3
  24: 3
  25: 2
  26: 1
  27: 1
  28: 1
  29: 1
  8858: {count: 1, color: green, label: OO, stops: [{city: 40, track: 0 2}, {city: 40, track: 1 3}]}
  8859: {count: 1, color: green, label: OO, stops: [{city: 40, track: 0 3}, {city: 40, track: 2 5}]}
  8860: {count: 1, color: green, label: OO, stops: [{city: 40, track: 1 5}, {city: 40, track: 2 4}]}
  8863: {count: 1, color: green, label: OO, stops: [{city: 40, track: 0 1}, {city: 40, track: 2 5}]}
  8864: {count: 1, color: green, label: OO, stops: [{city: 40, track: 1 5}, {city: 40, track: 2 3}]}
  8865: {count: 1, color: green, label: OO, stops: [{city: 40, track: 1 5}, {city: 40, track: 3 4}]}
  L42:
    count: 1
    color: green
    label: B
    stops: [{city: 40, track: 1}, {city: 40, track: 3}, {city: 40, track: 4}, {city: 40, track: 5}]

  # Brown
  39: 1
  40: 1
  41: 2
  42: 2
  43: 2
  44: 1
  45: 2
  46: 2
  47: 2
  70: 1
  611: 5
  X7: {count: 2, color: brown, label: OO, city: 50, slots: 2, track: 0 1 2 4 5}
  8892: {count: 1, color: brown, label: B, city: 60, slots: 4, track: 0 1 2 3 4 5}

  # Gray
  51: 1
  512: {count: 1, color: gray, label: OO, city: 60, slots: 3, track: 0 1 3 4 5}
  8893: {count: 1, color: gray, label: B, city: 70, slots: 4, track: 0 1 2 3 4 5}

  # Only private companies lay these.
  L39: {count: 1, special: true, color: red, offboard: {yellow: 40, green: 50, brown: 60, gray: 70}, track: 4 5}
  L40a:
    count: 1
    special: true
    color: blue
    city: {yellow: 20, green: 30, brown: 40, gray: 50}
    slots: 2
    track: 0 2 3
  L40b: {count: 1, special: true, color: blue, city: 40, slots: 2, track: 0 1 3 5}
  L41: {count: 1, special: true, color: yellow, town: 0, track: 0 2 4, upgrades: []}
