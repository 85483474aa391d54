tiles:
  # Yellow
  5: 3
  6: 4
  7: unlimited
  8: unlimited
  9: unlimited
  57: 4
  291: 1
  292: 1
  293: 1

  # Green
  14: 4
  15: 5
  16: 2
  17: 1
  18: 1
  19: 2
  20: 2
  21: 1
  22: 1
  23: 4
  24: 4
  25: 2
  26: 1
  27: 1
  28: 1
  29: 1
  30: 1
  31: 1
  294: 2
  295: 2
  296: 1
  298:
    count: 1
    color: green
    label: Chi
    groups: Chicago
    stops: [{city: 40, track: 0 2}, {city: 40, track: 3 2}, {city: 40, track: 4 2}, {city: 40, track: 5 2}]
  619: 3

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
  297: 2
  299:
    count: 1
    color: brown
    label: Chi
    groups: Chicago
    stops: [{city: 70, track: 0 2}, {city: 70, track: 3 2}, {city: 70, track: 4 2}, {city: 70, track: 5 2}]
  611: 4

  # Gray
  51: 2
  290: 1
  300:
    count: 1
    color: gray
    label: Chi
    groups: Chicago
    stops: [{city: 90, track: 0 2}, {city: 90, track: 3 2}, {city: 90, track: 4 2}, {city: 90, track: 5 2}]
