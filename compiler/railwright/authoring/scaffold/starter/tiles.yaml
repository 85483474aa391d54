# How many there are of each tile, by its usual number. Which tile upgrades which is worked out for you.
tiles:
  # Yellow
  3: 1
  4: 1
  58: 1
  5: 2
  6: 3
  57: 3
  7: 3
  8: 4
  9: 4
  # Green
  12: 2
  13: 1
  205: 2
  206: 2
  23: 1
  24: 1
  25: 1
  # Brown
  448: 2
  450: 2
