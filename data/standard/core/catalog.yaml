# The hobby's common numbered tiles. Sides count clockwise from 0. The tiles that the bundled titles use follow
# 18xx.games, down to rotation 0 and the order of stops; the rest follow 18xx-maker. Both are MIT-licensed.
catalog:
  # Yellow plain track
  7: {color: yellow, track: 0-1}
  8: {color: yellow, track: 0-2}
  9: {color: yellow, track: 0-3}

  # Yellow towns
  1: {color: yellow, stops: [{town: 10, track: 1 3}, {town: 10, track: 0 4}]}
  2: {color: yellow, stops: [{town: 10, track: 0 3}, {town: 10, track: 1 2}]}
  3: {color: yellow, town: 10, track: 0 1}
  4: {color: yellow, town: 10, track: 0 3}
  55: {color: yellow, stops: [{town: 10, track: 0 3}, {town: 10, track: 1 4}]}
  56: {color: yellow, stops: [{town: 10, track: 0 2}, {town: 10, track: 1 3}]}
  58: {color: yellow, town: 10, track: 0 2}
  69: {color: yellow, stops: [{town: 10, track: 0 3}, {town: 10, track: 2 4}]}
  437: {color: yellow, town: 30, track: 0 2}
  630: {color: yellow, stops: [{town: 10, track: 2 3}, {town: 10, track: 0 4}]}
  631: {color: yellow, stops: [{town: 10, track: 3 4}, {town: 10, track: 0 2}]}
  632: {color: yellow, stops: [{town: 10, track: 0 1}, {town: 10, track: 2 3}]}
  633: {color: yellow, stops: [{town: 10, track: 0 1}, {town: 10, track: 3 4}]}

  # Yellow cities
  5: {color: yellow, city: 20, track: 0 1}
  6: {color: yellow, city: 20, track: 0 2}
  57: {color: yellow, city: 20, track: 0 3}
  115: {color: yellow, city: 20, track: 0}

  # Yellow labeled cities
  201: {color: yellow, label: Y, city: 30, track: 0 1}
  202: {color: yellow, label: Y, city: 30, track: 0 2}
  291: {color: yellow, label: Z, city: 40, track: 0 1}
  292: {color: yellow, label: Z, city: 40, track: 0 2}
  293: {color: yellow, label: Z, city: 40, track: 0 3}
  438: {color: yellow, label: H, city: 40, track: 0 2, cost: 80}
  621: {color: yellow, label: Y, city: 30, track: 0 3}

  # Green plain track
  16: {color: green, track: 0-2 1-3}
  17: {color: green, track: 1-3 0-4}
  18: {color: green, track: 0-3 1-2}
  19: {color: green, track: 0-3 2-4}
  20: {color: green, track: 0-3 1-4}
  21: {color: green, track: 0-2 3-4}
  22: {color: green, track: 0-4 2-3}
  23: {color: green, track: 0-3 0-4}
  24: {color: green, track: 0-3 0-2}
  25: {color: green, track: 0-2 0-4}
  26: {color: green, track: 0-3 0-5}
  27: {color: green, track: 0-3 0-1}
  28: {color: green, track: 0-4 0-5}
  29: {color: green, track: 0-2 0-1}
  30: {color: green, track: 0-4 0-1}
  31: {color: green, track: 0-2 0-5}
  80: {color: green, track: 0 1 2}
  81: {color: green, track: 0 2 4}
  82: {color: green, track: 0 1 3}
  83: {color: green, track: 0 3 5}
  624: {color: green, track: 0-1 1-2}
  625: {color: green, track: 0-1 2-3}
  626: {color: green, track: 0-1 3-4}

  # Green towns
  87: {color: green, town: 10, track: 0 1 2 3}
  88: {color: green, town: 10, track: 0 1 3 4}
  141: {color: green, town: 10, track: 0 1 3}
  142: {color: green, town: 10, track: 0 3 5}
  143: {color: green, town: 10, track: 0 1 2}
  144: {color: green, town: 10, track: 0 2 4}
  203: {color: green, town: 10, track: 0 2 4}
  204: {color: green, town: 10, track: 0 2 3 4}
  887: {color: green, town: 20, track: 0 1 2 3}
  888: {color: green, town: 20, track: 0 1 3 4}

  # Green cities
  12: {color: green, city: 30, track: 0 1 2}
  13: {color: green, city: 30, track: 0 2 4}
  14: {color: green, city: 30, slots: 2, track: 0 1 3 4}
  15: {color: green, city: 30, slots: 2, track: 0 1 2 3}
  205: {color: green, city: 30, track: 0 1 3}
  206: {color: green, city: 30, track: 0 3 5}
  441: {color: green, city: 30, slots: 2, track: 0 1 3}
  442: {color: green, city: 30, slots: 2, track: 0 3 5}
  443: {color: green, city: 30, slots: 2, track: 0 2 4}
  444: {color: green, city: 30, slots: 2, track: 0 1 2}
  619: {color: green, city: 30, slots: 2, track: 0 2 3 4}

  # Green labeled cities
  53: {color: green, label: B, city: 50, track: 0 2 4}
  54: {color: green, label: NY, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3}]}
  59: {color: green, label: OO, stops: [{city: 40, track: 0}, {city: 40, track: 2}]}
  207: {color: green, label: Y, city: 40, slots: 2, track: 0 1 2 3}
  208: {color: green, label: Y, city: 40, slots: 2, track: 0 1 3 4}
  236: {color: green, label: K, city: 40, slots: 2, track: 0 1 2}
  237: {color: green, label: K, city: 40, slots: 2, track: 0 1 3}
  238: {color: green, label: K, city: 40, slots: 2, track: 0 3 5}
  294: {color: green, label: Z, city: 50, slots: 2, track: 0 1 3 4}
  295: {color: green, label: Z, city: 50, slots: 2, track: 0 1 2 3}
  296: {color: green, label: Z, city: 50, slots: 2, track: 0 2 3 4}
  439: {color: green, label: H, city: 60, slots: 2, track: 0 2 4, cost: 80}
  440: {color: green, label: T, city: 40, slots: 2, track: 0 1 2}
  576: {color: green, label: Y, city: 40, track: 0 1 3}
  577: {color: green, label: Y, city: 40, track: 0 3 5}
  578: {color: green, label: Y, city: 40, track: 0 1 2}
  579: {color: green, label: Y, city: 40, track: 0 2 4}
  580: {color: green, label: P, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3}]}
  592: {color: green, label: B, city: 50, slots: 2, track: 0 2 4}
  622: {color: green, label: Y, city: 40, slots: 2, track: 0 2 3 4}

  # Brown plain track
  39: {color: brown, track: 0-2 0-1 1-2}
  40: {color: brown, track: 0-2 2-4 0-4}
  41: {color: brown, track: 0-3 0-1 1-3}
  42: {color: brown, track: 0-3 3-5 0-5}
  43: {color: brown, track: 0-3 0-2 1-3 1-2}
  44: {color: brown, track: 0-3 1-4 0-1 3-4}
  45: {color: brown, track: 0-3 2-4 0-4 2-3}
  46: {color: brown, track: 0-3 2-4 3-4 0-2}
  47: {color: brown, track: 0-3 1-4 1-3 0-4}
  70: {color: brown, track: 0-1 0-2 1-3 2-3}
  544: {color: brown, track: 0 1 3 4}
  545: {color: brown, track: 0 1 2 3}
  546: {color: brown, track: 0 2 3 4}
  627: {color: brown, track: 0-3 0-1 1-2 2-3}
  628: {color: brown, track: 1-3 3-4 0-4 0-1}
  629: {color: brown, track: 0-2 2-3 3-4 0-4}
  798: {color: brown, track: 0-3 1-4 2-5}

  # Brown towns
  145: {color: brown, town: 20, track: 0 1 3 4}
  146: {color: brown, town: 20, track: 0 1 2 3}
  147: {color: brown, town: 20, track: 0 2 3 4}
  911: {color: brown, town: 10, track: 0 1 2 3 4}

  # Brown cities
  35: {color: brown, stops: [{city: 40, track: 0 2}, {city: 40, track: 1 3}]}
  36: {color: brown, stops: [{city: 40, track: 1 3}, {city: 40, track: 0 4}]}
  38: {color: brown, city: 40, slots: 2, track: 0 2 3 4}
  63: {color: brown, city: 40, slots: 2, track: 0 1 2 3 4 5}
  448: {color: brown, city: 40, slots: 2, track: 0 1 2 3}
  449: {color: brown, city: 40, slots: 2, track: 0 1 3 4}
  450: {color: brown, city: 40, slots: 2, track: 0 2 3 4}
  611: {color: brown, city: 40, slots: 2, track: 0 1 2 3 4}

  # Brown labeled cities
  61: {color: brown, label: B, city: 60, track: 0 2 3 4}
  62: {color: brown, label: NY, stops: [{city: 80, slots: 2, track: 0 1}, {city: 80, slots: 2, track: 2 3}]}
  64: {color: brown, label: OO, stops: [{city: 50, track: 0 2}, {city: 50, track: 3 4}]}
  65: {color: brown, label: OO, stops: [{city: 50, track: 0 4}, {city: 50, track: 2 3}]}
  66: {color: brown, label: OO, stops: [{city: 50, track: 0 3}, {city: 50, track: 1 2}]}
  67: {color: brown, label: OO, stops: [{city: 50, track: 0 3}, {city: 50, track: 2 4}]}
  68: {color: brown, label: OO, stops: [{city: 50, track: 0 3}, {city: 50, track: 1 4}]}
  125: {color: brown, label: L, city: 40, slots: 2, track: 0 1 2 3 4}
  170: {color: brown, label: P, city: 50, slots: 2, track: 0 1 2 3 4}
  216: {color: brown, label: Y, city: 50, slots: 2, track: 0 1 2 3 4}
  217: {color: brown, label: X, city: 40, slots: 2, track: 0 1 2 3}
  218: {color: brown, label: X, city: 40, slots: 2, track: 0 1 3 4}
  219: {color: brown, label: X, city: 40, slots: 2, track: 0 2 3 4}
  220: {color: brown, label: B, city: 60, slots: 3, track: 0 1 2 3 4 5}
  297: {color: brown, label: Z, city: 60, slots: 3, track: 0 1 2 3 4}
  465: {color: brown, label: K, city: 60, slots: 3, track: 0 1 2 3}
  466: {color: brown, label: T, city: 60, slots: 2, track: 0 1 2}
  492: {color: brown, label: H, city: 80, slots: 3, track: 0 1 2 3 4 5}
  582: {color: brown, label: Y, city: 50, slots: 2, track: 0 2 3 4}
  583: {color: brown, label: P, stops: [{city: 80, slots: 2, track: 0 1}, {city: 80, slots: 2, track: 2 3}]}
  584: {color: brown, label: B-V, city: 60, slots: 3, track: 0 1 2 3 4 5}
  593: {color: brown, label: B, city: 60, slots: 3, track: 0 2 3 4}
  623: {color: brown, label: Y, city: 50, slots: 2, track: 0 1 2 3 4 5}
  997: {color: brown, label: B, city: 60, slots: 2, track: 0 2 3 4}

  # Gray plain track
  60: {color: gray, track: 0 1 2 3 4 5}
  452: {color: gray, track: 0-3 2-4 0-4 0-2 2-3 3-4}
  453: {color: gray, track: 0-3 1-4 1-3 0-4 0-1 3-4}
  454: {color: gray, track: 0-3 1-3 0-2 0-1 1-2 2-3}

  # Gray towns
  912: {color: gray, town: 10, track: 0 1 2 3 4 5}

  # Gray cities
  51: {color: gray, city: 50, slots: 2, track: 0 1 2 3 4}
  171: {color: gray, city: 60, slots: 3, track: 0 1 2 3 4 5}
  172: {color: gray, city: 60, slots: 2, track: 0 1 2 3 4 5}
  455: {color: gray, city: 50, slots: 3, track: 0 1 2 3 4 5}
  456: {color: gray, city: 70, slots: 5, track: 0 1 2 3 4 5}
  513: {color: gray, city: 60, slots: 3, track: 0 1 2 3 4 5}
  595: {color: gray, city: 60, slots: 2, track: 0 1 2 3 4 5}
  895: {color: gray, city: 50, slots: 2, track: 0 1 2 3 4 5}
  915: {color: gray, city: 50, slots: 3, track: 0 1 2 3 4}

  # Gray labeled cities
  49: {color: gray, label: L, city: 70, slots: 3, track: 0 1 2}
  596: {color: gray, label: L, city: 60, slots: 2, track: 0 1 2 3 4}
  597: {color: gray, label: B, city: 80, slots: 3, track: 0 1 2 3 4}
  639: {color: gray, label: M, city: 100, slots: 4, track: 0 1 2 3 4 5}
