tiles:
  # Yellow
  3: 6
  4: 8
  6o: {count: 1, color: yellow, label: O, city: 20, track: 1 3}
  6fl: {count: 1, color: yellow, label: FL, city: 20, track: 1 3}
  8: 10
  9: 14
  58: 8

  # Green
  15: {count: 2, color: green, label: K, city: 30, slots: 2, track: 1 2 3 4}
  80: 4
  81: 4
  82: 6
  83: 6
  141: 5
  142: 5
  143: 5
  405: {count: 2, track: 0 1 5}
  443o: {count: 1, color: green, label: O, city: 30, slots: 2, track: 1 3 5}
  443fl: {count: 1, color: green, label: FL, city: 30, slots: 2, track: 1 3 5}
  487: {count: 1, color: green, label: Jax, stops: [{city: 40, track: 1 2}, {city: 40, track: 3 4}], groups: jacksonville}

  # Brown
  63: {count: 1, label: O}
  146: 8
  431: {count: 2, track: 0 1 5}
  488: {count: 1, color: brown, label: Jax, stops: [{city: 50, track: 1 2}, {city: 50, track: 3 4}], groups: jacksonville}
  544: 2
  545: 2
  546: 2
  611: {count: 1, label: FL, track: 1 2 3 4 5}

  # Gray
  489: {count: 1, color: gray, label: Jax, city: 70, slots: 3, track: 1 2 3 4}
