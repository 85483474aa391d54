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
  445: {color: yellow, town: 20, track: 0 2}
  630: {color: yellow, stops: [{town: 10, track: 2 3}, {town: 10, track: 0 4}]}
  631: {color: yellow, stops: [{town: 10, track: 3 4}, {town: 10, track: 0 2}]}
  632: {color: yellow, stops: [{town: 10, track: 0 1}, {town: 10, track: 2 3}]}
  633: {color: yellow, stops: [{town: 10, track: 0 1}, {town: 10, track: 3 4}]}

  # Yellow cities
  5: {color: yellow, city: 20, track: 0 1}
  6: {color: yellow, city: 20, track: 0 2}
  57: {color: yellow, city: 20, track: 0 3}
  115: {color: yellow, city: 20, track: 0}
  404: {color: yellow, stops: [{city: 20, track: 0 4}, {city: 20, track: 1 3}]}

  # Yellow labeled cities
  128: {color: yellow, label: C, stops: [{city: 40, track: 0}, {city: 40, track: 2}]}
  148: {color: yellow, label: X, city: 30, track: 0 1}
  149: {color: yellow, label: X, city: 30, track: 0 2}
  150: {color: yellow, label: X, city: 30, track: 0 3}
  151: {color: yellow, label: XY, stops: [{city: 20, track: 4}, {town: 20, track: 0 3}]}
  152: {color: yellow, label: XY, stops: [{city: 20, track: 5}, {town: 20, track: 0 3}]}
  153: {color: yellow, label: XY, stops: [{city: 20, track: 1}, {town: 20, track: 0 2}]}
  154: {color: yellow, label: XY, stops: [{city: 20, track: 3}, {town: 20, track: 0 2}]}
  155: {color: yellow, label: XY, stops: [{city: 20, track: 4}, {town: 20, track: 0 2}]}
  156: {color: yellow, label: XY, stops: [{city: 20, track: 5}, {town: 20, track: 0 2}]}
  157: {color: yellow, label: XY, stops: [{city: 20, track: 1}, {town: 20, track: 0 5}]}
  158: {color: yellow, label: XY, stops: [{city: 20, track: 2}, {town: 20, track: 0 5}]}
  159: {color: yellow, label: XY, stops: [{city: 20, track: 3}, {town: 20, track: 0 5}]}
  160: {color: yellow, label: XY, stops: [{city: 20, track: 4}, {town: 20, track: 0 5}]}
  161: {color: yellow, label: XX, stops: [{city: 30, track: 0}, {city: 30, track: 3}]}
  162: {color: yellow, label: XX, stops: [{city: 30, track: 0}, {city: 30, track: 4}]}
  163: {color: yellow, label: XX, stops: [{city: 30, track: 0}, {city: 30, track: 5}]}
  164: {color: yellow, label: S, city: 30, track: 0}
  201: {color: yellow, label: Y, city: 30, track: 0 1}
  202: {color: yellow, label: Y, city: 30, track: 0 2}
  291: {color: yellow, label: Z, city: 40, track: 0 1}
  292: {color: yellow, label: Z, city: 40, track: 0 2}
  293: {color: yellow, label: Z, city: 40, track: 0 3}
  393: {color: yellow, label: XXX, stops: [{city: 30, track: 1}, {city: 30, track: 3}, {city: 30, track: 5}]}
  401: {color: yellow, label: T, city: 30, track: 0 1}
  402: {color: yellow, label: X, city: 20, track: 0 2}
  438: {color: yellow, label: H, city: 40, track: 0 2, cost: 80}
  447: {color: yellow, label: T, city: 30, track: 0 2}
  498: {color: yellow, label: Bu, stops: [{city: 30, track: 2 3}, {city: 30, track: 0 5}]}
  499: {color: yellow, label: W, stops: [{city: 40, track: 2}, {city: 40, track: 0}, {city: 40, track: 1 4}]}
  621: {color: yellow, label: Y, city: 30, track: 0 3}
  746: {color: yellow, label: B, city: 10, track: 0 3}
  790: {color: yellow, label: N, city: 40, slots: 2, track: 0 1 3 4}
  814: {color: yellow, label: S, stops: [{city: 30, track: 1}, {city: 30, track: 2 4}]}
  815: {color: yellow, label: S, stops: [{city: 30, track: 1 2}, {city: 30, track: 3}]}
  816: {color: yellow, label: X, city: 20, track: 0 2 4}
  823: {color: yellow, label: Mug, city: 20, track: 1}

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
  11: {color: green, label: HALT, town: 10, track: 2 4 0-2 0-4}
  87: {color: green, town: 10, track: 0 1 2 3}
  88: {color: green, town: 10, track: 0 1 3 4}
  141: {color: green, town: 10, track: 0 1 3}
  142: {color: green, town: 10, track: 0 3 5}
  143: {color: green, town: 10, track: 0 1 2}
  144: {color: green, town: 10, track: 0 2 4}
  203: {color: green, town: 10, track: 0 2 4}
  204: {color: green, town: 10, track: 0 2 3 4}
  410: {color: green, town: 10, track: 0 3 0-2}
  411: {color: green, town: 10, track: 0 3 0-4}
  412: {color: green, town: 10, track: 0 2 0-3}
  413: {color: green, town: 10, track: 0 4 0-3}
  414: {color: green, town: 10, track: 0 3 0-1}
  415: {color: green, town: 10, track: 0 3 0-5}
  416: {color: green, town: 10, track: 0 1 0-3}
  417: {color: green, town: 10, track: 0 5 0-3}
  418: {color: green, town: 10, track: 0 2 0-4}
  419: {color: green, town: 10, track: 0 4 0-2}
  420: {color: green, town: 10, track: 0 4 0-5}
  421: {color: green, town: 10, track: 0 2 0-1}
  422: {color: green, town: 10, track: 0 5 0-4}
  423: {color: green, town: 10, track: 0 1 0-2}
  424: {color: green, town: 10, track: 0 2 3-5}
  474: {color: green, town: 10, track: 0 1 2 3 4}
  747: {color: green, town: 10, track: 0 1}
  748: {color: green, town: 10, track: 0 2}
  749: {color: green, town: 10, track: 0 3}
  800: {color: green, label: D&SL, town: 30, track: 0 1 2 3}
  887: {color: green, town: 20, track: 0 1 2 3}
  888: {color: green, town: 20, track: 0 1 3 4}

  # Green cities
  10: {color: green, stops: [{city: 30, track: 0}, {city: 30, track: 3}]}
  12: {color: green, city: 30, track: 0 1 2}
  13: {color: green, city: 30, track: 0 2 4}
  14: {color: green, city: 30, slots: 2, track: 0 1 3 4}
  15: {color: green, city: 30, slots: 2, track: 0 1 2 3}
  52: {color: green, stops: [{city: 40, track: 0}, {city: 40, track: 2}]}
  205: {color: green, city: 30, track: 0 1 3}
  206: {color: green, city: 30, track: 0 3 5}
  408: {color: green, stops: [{city: 30, slots: 2, track: 1 2 3}, {city: 30, track: 0 4 5}]}
  441: {color: green, city: 30, slots: 2, track: 0 1 3}
  442: {color: green, city: 30, slots: 2, track: 0 3 5}
  443: {color: green, city: 30, slots: 2, track: 0 2 4}
  444: {color: green, city: 30, slots: 2, track: 0 1 2}
  619: {color: green, city: 30, slots: 2, track: 0 2 3 4}
  756: {color: green, city: 30, track: 0 1}
  759: {color: green, city: 30, track: 0}

  # Green labeled cities
  53: {color: green, label: B, city: 50, track: 0 2 4}
  54: {color: green, label: NY, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3}]}
  59: {color: green, label: OO, stops: [{city: 40, track: 0}, {city: 40, track: 2}]}
  120: {color: green, label: T, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3}]}
  121: {color: green, label: B-L, city: 50, slots: 2, track: 0 2 4}
  129: {color: green, label: C, stops: [{city: 60, slots: 2, track: 0 1}, {city: 60, track: 2 3}]}
  165: {color: green, label: Y, city: 20, track: 0 1}
  179: {color: green, label: X, city: 40, track: 0 3 5}
  180: {color: green, label: X, city: 40, track: 0 2 4}
  181: {color: green, label: X, city: 40, track: 0 1 2}
  183: {color: green, label: XX, city: 40, slots: 2, track: 0 2 4}
  184: {color: green, label: XX, city: 40, slots: 2, track: 0 1 2}
  185: {color: green, label: XX, city: 40, slots: 2, track: 0 3 5}
  186: {color: green, label: XX, city: 40, slots: 2, track: 0 1 3}
  187: {color: green, label: XY, city: 30, slots: 2, track: 0 2 4}
  188: {color: green, label: XY, city: 30, slots: 2, track: 0 1 2}
  189: {color: green, label: XY, city: 30, slots: 2, track: 0 3 5}
  190: {color: green, label: A, stops: [{city: 40, track: 1 4}, {city: 40, track: 0 3}, {city: 40, track: 2 5}]}
  194: {color: green, label: XY, city: 30, slots: 2, track: 0 1 3}
  207: {color: green, label: Y, city: 40, slots: 2, track: 0 1 2 3}
  208: {color: green, label: Y, city: 40, slots: 2, track: 0 1 3 4}
  209: {color: green, label: B, city: 40, slots: 3, track: 0 1 2 3 4}
  210: {color: green, label: XX, stops: [{city: 30, track: 0 3}, {city: 30, track: 1 2}]}
  211: {color: green, label: XX, stops: [{city: 30, track: 0 1}, {city: 30, track: 2 3}]}
  212: {color: green, label: XX, stops: [{city: 30, track: 0 1}, {city: 30, track: 3 4}]}
  213: {color: green, label: XX, stops: [{city: 30, track: 0 4}, {city: 30, track: 2 3}]}
  214: {color: green, label: XX, stops: [{city: 30, track: 0 2}, {city: 30, track: 3 4}]}
  215: {color: green, label: XX, stops: [{city: 30, track: 0 4}, {city: 30, track: 1 3}]}
  225: {color: green, label: S, city: 40, track: 0 2}
  236: {color: green, label: K, city: 40, slots: 2, track: 0 1 2}
  237: {color: green, label: K, city: 40, slots: 2, track: 0 1 3}
  238: {color: green, label: K, city: 40, slots: 2, track: 0 3 5}
  242: {color: green, label: NY-P, stops: [{city: 40, slots: 2, track: 0 1}, {city: 60, track: 2 3}]}
  243: {color: green, label: SF, stops: [{city: 40, track: 0}, {city: 40, track: 2}]}
  251: {color: green, label: Chi, stops: [{city: 60, track: 0 4}, {city: 60, track: 1 3}]}
  252: {color: green, label: M-K, stops: [{city: 30, track: 0 4}, {city: 30, track: 1 3}]}
  253: {color: green, label: SD, city: 40, slots: 2, track: 0 1 2}
  254: {color: green, label: StL, stops: [{city: 30, track: 0 3}, {city: 30, track: 1 2}]}
  294: {color: green, label: Z, city: 50, slots: 2, track: 0 1 3 4}
  295: {color: green, label: Z, city: 50, slots: 2, track: 0 1 2 3}
  296: {color: green, label: Z, city: 50, slots: 2, track: 0 2 3 4}
  315: {color: green, label: A, city: 40, slots: 2, track: 0 1 2 3}
  317: {color: green, label: YY, stops: [{city: 20, track: 2 5}, {city: 20, track: 0 1}]}
  318: {color: green, label: YY, stops: [{city: 20, track: 0 3}, {city: 20, track: 2 5}]}
  319: {color: green, label: YY, stops: [{city: 20, track: 2 5}, {city: 20, track: 0 4}]}
  320: {color: green, label: YY, stops: [{city: 20, track: 1 5}, {city: 20, track: 0 4}]}
  322: {color: green, label: YY, stops: [{city: 20, track: 2 4}, {city: 20, track: 1 5}]}
  323: {color: green, label: YY, stops: [{city: 20, track: 2 4}, {city: 20, track: 0 1}]}
  324: {color: green, label: YY, stops: [{city: 20, track: 2 4}, {city: 20, track: 0 5}]}
  325: {color: green, label: YY, stops: [{city: 20, track: 3 4}, {city: 20, track: 0 5}]}
  327: {color: green, label: YY, stops: [{city: 20, track: 2 3}, {city: 20, track: 0 5}]}
  328: {color: green, label: P, stops: [{city: 80, track: 1 2}, {city: 80, track: 3 4}, {city: 80, track: 0 5}]}
  331: {color: green, label: L, city: 40, slots: 2, track: 0 1 3 4}
  334: {color: green, label: M, city: 60, slots: 2, track: 0 3 5}
  337: {color: green, label: B, city: 20, slots: 2, track: 0 3 5}
  405: {color: green, label: T, city: 40, slots: 2, track: 0 1 2}
  406: {color: green, label: X, city: 40, slots: 2, track: 0 1 3 4}
  426: {color: green, label: Bo, city: 30, track: 2 3}
  429: {color: green, label: X, city: 40, slots: 2, track: 0 2 3 4}
  439: {color: green, label: H, city: 60, slots: 2, track: 0 2 4, cost: 80}
  440: {color: green, label: T, city: 40, slots: 2, track: 0 1 2}
  490: {color: green, label: Bu, city: 40, slots: 2, track: 0 1 3 4}
  491: {color: green, label: W, stops: [{city: 50, track: 0 5}, {city: 50, track: 1 4}, {city: 50, track: 2 3}]}
  514: {color: green, label: P, stops: [{city: 70, track: 0}, {city: 70, track: 1}, {city: 70, track: 2}, {city: 70, track: 3}, {city: 70, track: 4}, {city: 70, track: 5}]}
  576: {color: green, label: Y, city: 40, track: 0 1 3}
  577: {color: green, label: Y, city: 40, track: 0 3 5}
  578: {color: green, label: Y, city: 40, track: 0 1 2}
  579: {color: green, label: Y, city: 40, track: 0 2 4}
  580: {color: green, label: P, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3}]}
  581: {color: green, label: B-V, stops: [{city: 50, track: 4 5}, {city: 50, track: 0 1}, {city: 50, track: 2 3}]}
  585: {color: green, label: C, city: 30, slots: 2, track: 0 1 2}
  590: {color: green, label: Chi, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3 4}]}
  592: {color: green, label: B, city: 50, slots: 2, track: 0 2 4}
  598: {color: green, label: Cha, city: 40, slots: 2, track: 0 2 4}
  599: {color: green, label: Nsh, city: 40, slots: 2, track: 0 1 2 3 4}
  608: {color: green, label: G, city: 40, track: 0 3}
  622: {color: green, label: Y, city: 40, slots: 2, track: 0 2 3 4}
  635: {color: green, label: K, stops: [{city: 50, track: 0 1}, {city: 50, track: 2 3}, {city: 50, track: 4 5}], cost: 40}
  637: {color: green, label: M, stops: [{city: 50, track: 0 1}, {city: 50, track: 2 3}, {city: 50, track: 4 5}]}
  655: {color: green, label: M, city: 50, slots: 2, track: 0 2 4}
  732: {color: green, label: Det, city: 50, slots: 2, track: 1 2 3 4}
  757: {color: green, label: B, city: 20, track: 0 1 3 4}
  758: {color: green, label: R, city: 50, track: 4 5}
  760: {color: green, label: V, stops: [{city: 40, track: 2}, {city: 40, track: 1}]}
  762: {color: green, label: B, city: 20, track: 0 1 2 3}
  763: {color: green, label: N, stops: [{city: 50, track: 1 2 3 4}, {city: 30, track: 0}]}
  791: {color: green, label: N, city: 60, slots: 3, track: 0 1 2 3 4}
  792: {color: green, label: Y, city: 50, slots: 2, track: 0 3 5}
  793: {color: green, label: Y, city: 50, slots: 2, track: 0 1 3}
  799: {color: green, label: Y, city: 50, slots: 2, track: 0 1 2}
  885: {color: green, label: NY, stops: [{city: 40, track: 5}, {city: 40, track: 0 2}]}
  886: {color: green, label: M, city: 40, slots: 2, track: 0 1 2}
  901: {color: green, label: L, stops: [{city: 40, track: 0 1}, {city: 40, track: 2 3}]}
  904: {color: green, label: B, city: 40, slots: 2, track: 0 1 2 3 4}
  907: {color: green, label: Z, city: 40, slots: 2, track: 0 3 5}
  908: {color: green, label: Z, city: 40, slots: 2, track: 0 1 3}
  982: {color: green, label: T, city: 30, track: 0 3 5}
  992: {color: green, label: A, city: 30, slots: 2, track: 0 2 3 4}
  993: {color: green, label: B, city: 40, slots: 2, track: 0 2 4}
  994: {color: green, label: P, stops: [{city: 70, track: 2}, {city: 70, track: 4}, {city: 70, track: 0}]}
  995: {color: green, label: X, city: 30, track: 0 1 2}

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
  778: {color: brown, track: 0-3 1-5 2-4}
  779: {color: brown, track: 0-2 1-3 4-5}
  780: {color: brown, track: 0-3 1-2 4-5}
  781: {color: brown, track: 0-1 2-3 4-5}
  798: {color: brown, track: 0-3 1-4 2-5}
  825: {color: brown, track: 0-1 0-3 0-5 1-5}
  826: {color: brown, track: 0-1 0-5 1-3 1-5 3-5}
  827: {color: brown, track: 0-2 0-3 0-5 2-3 3-5}
  828: {color: brown, track: 0-1 0-3 0-4 1-3 3-4}
  829: {color: brown, track: 0-1 0-2 0-3 1-3 2-3}
  830: {color: brown, track: 0-3 1-3 1-5 3-5}

  # Brown towns
  145: {color: brown, town: 20, track: 0 1 3 4}
  146: {color: brown, town: 20, track: 0 1 2 3}
  147: {color: brown, town: 20, track: 0 2 3 4}
  764: {color: brown, town: 20, track: 0 1}
  765: {color: brown, town: 20, track: 0 3}
  766: {color: brown, town: 20, track: 0 2}
  767: {color: brown, town: 10, track: 0 1 2 3}
  768: {color: brown, town: 10, track: 0 1 3 4}
  769: {color: brown, town: 10, track: 0 2 3 4}
  889: {color: brown, town: 30, track: 0 1 2 4 5}
  911: {color: brown, town: 10, track: 0 1 2 3 4}
  933: {color: brown, town: 20, track: 0 1 2 3 4}

  # Brown cities
  35: {color: brown, stops: [{city: 40, track: 0 2}, {city: 40, track: 1 3}]}
  36: {color: brown, stops: [{city: 40, track: 1 3}, {city: 40, track: 0 4}]}
  37: {color: brown, stops: [{city: 40, track: 0}, {city: 40, track: 3}], track: 0-3}
  38: {color: brown, city: 40, slots: 2, track: 0 2 3 4}
  63: {color: brown, city: 40, slots: 2, track: 0 1 2 3 4 5}
  118: {color: brown, stops: [{city: 40, track: 0 1}, {city: 40, track: 2 3}]}
  244: {color: brown, city: 50, slots: 2, track: 0 1 2 3 4 5}
  448: {color: brown, city: 40, slots: 2, track: 0 1 2 3}
  449: {color: brown, city: 40, slots: 2, track: 0 1 3 4}
  450: {color: brown, city: 40, slots: 2, track: 0 2 3 4}
  451: {color: brown, stops: [{city: 60, slots: 2, track: 2 3}, {city: 60, track: 1 4}, {city: 60, slots: 2, track: 0 5}]}
  611: {color: brown, city: 40, slots: 2, track: 0 1 2 3 4}
  771: {color: brown, city: 50, track: 0 1 2}
  772: {color: brown, city: 40, track: 0 1}
  776: {color: brown, city: 40, slots: 2, track: 0 1 2 3}
  777: {color: brown, city: 60, track: 0}
  804: {color: brown, city: 40, track: 0 1 2}

  # Brown labeled cities
  33: {color: brown, label: L, stops: [{city: 50, track: 0}, {city: 50, track: 1}, {city: 50, track: 2}]}
  34: {color: brown, label: BGM, stops: [{city: 50, track: 0 3}, {city: 50, track: 2}, {city: 50, track: 4}]}
  61: {color: brown, label: B, city: 60, track: 0 2 3 4}
  62: {color: brown, label: NY, stops: [{city: 80, slots: 2, track: 0 1}, {city: 80, slots: 2, track: 2 3}]}
  64: {color: brown, label: OO, stops: [{city: 50, track: 0 2}, {city: 50, track: 3 4}]}
  65: {color: brown, label: OO, stops: [{city: 50, track: 0 4}, {city: 50, track: 2 3}]}
  66: {color: brown, label: OO, stops: [{city: 50, track: 0 3}, {city: 50, track: 1 2}]}
  67: {color: brown, label: OO, stops: [{city: 50, track: 0 3}, {city: 50, track: 2 4}]}
  68: {color: brown, label: OO, stops: [{city: 50, track: 0 3}, {city: 50, track: 1 4}]}
  122: {color: brown, label: T, stops: [{city: 80, slots: 2, track: 0 1}, {city: 80, slots: 2, track: 2 3}]}
  125: {color: brown, label: L, city: 40, slots: 2, track: 0 1 2 3 4}
  126: {color: brown, label: L, city: 60, slots: 2, track: 0 1 2 3 4 5}
  127: {color: brown, label: B, city: 60, slots: 2, track: 0 1 2 3 4}
  130: {color: brown, label: C, city: 100, slots: 4, track: 0 1 2 3}
  132: {color: brown, label: C, stops: [{city: 70, track: 0}, {city: 70, track: 1}, {city: 70, track: 2}, {city: 70, track: 3}]}
  133: {color: brown, label: M, city: 50, slots: 2, track: 0 1 2}
  168: {color: brown, label: Y, city: 30, track: 0 3 5}
  169: {color: brown, label: Y, city: 30, track: 0 1 3}
  170: {color: brown, label: P, city: 50, slots: 2, track: 0 1 2 3 4}
  173: {color: brown, label: Y, city: 30, track: 0 1 2}
  174: {color: brown, label: Y, city: 30, track: 0 2 4}
  191: {color: brown, label: A, city: 60, slots: 4, track: 0 1 2 3 4 5}
  193: {color: brown, label: S, city: 40, slots: 2, track: 0 1 2 3}
  195: {color: brown, label: YY, city: 30, slots: 2, track: 0 2 3 4}
  196: {color: brown, label: YY, city: 30, slots: 2, track: 0 1 3 4}
  197: {color: brown, label: YY, city: 30, slots: 2, track: 0 1 2 3}
  198: {color: brown, label: XY, city: 40, slots: 2, track: 0 1 2 3}
  199: {color: brown, label: XY, city: 40, slots: 2, track: 0 2 3 4}
  200: {color: brown, label: XY, city: 40, slots: 2, track: 0 1 3 4}
  216: {color: brown, label: Y, city: 50, slots: 2, track: 0 1 2 3 4}
  217: {color: brown, label: X, city: 40, slots: 2, track: 0 1 2 3}
  218: {color: brown, label: X, city: 40, slots: 2, track: 0 1 3 4}
  219: {color: brown, label: X, city: 40, slots: 2, track: 0 2 3 4}
  220: {color: brown, label: B, city: 60, slots: 3, track: 0 1 2 3 4 5}
  222: {color: brown, label: X, city: 50, slots: 2, track: 0 1 3 4}
  223: {color: brown, label: X, city: 50, slots: 2, track: 0 1 2 3}
  224: {color: brown, label: X, city: 50, slots: 2, track: 0 2 3 4}
  239: {color: brown, label: K, city: 60, slots: 3, track: 0 1 2 3}
  245: {color: brown, label: NY-P, city: 80, slots: 3, track: 0 1 2 3}
  246: {color: brown, label: SF, city: 60, slots: 2, track: 0 1 2}
  255: {color: brown, label: Chi, city: 60, slots: 3, track: 0 1 2 3 4}
  256: {color: brown, label: LA, city: 50, slots: 2, track: 0 1 2 3}
  257: {color: brown, label: SD, city: 60, slots: 2, track: 0 1 2}
  258: {color: brown, label: StL, city: 60, slots: 2, track: 0 1 2 3 4 5}
  270: {color: brown, label: S, city: 60, slots: 2, track: 0 1 2 3 4}
  297: {color: brown, label: Z, city: 60, slots: 3, track: 0 1 2 3 4}
  305: {color: brown, label: XX, city: 50, slots: 3, track: 0 1 3 4}
  306: {color: brown, label: XX, city: 50, slots: 3, track: 0 1 2 3}
  307: {color: brown, label: XX, city: 50, slots: 3, track: 0 2 3 4}
  310: {color: brown, label: S, city: 50, track: 0 1 3}
  329: {color: brown, label: P, city: 100, slots: 3, track: 0 1 2 3 4 5}
  332: {color: brown, label: L, city: 60, slots: 3, track: 0 1 3 4}
  335: {color: brown, label: M, city: 90, slots: 2, track: 0 1 2 3 4}
  338: {color: brown, label: B, city: 30, slots: 2, track: 0 1 2 3}
  430: {color: brown, label: X, city: 50, slots: 2, track: 0 1 2 3 4 5}
  431: {color: brown, label: T, city: 60, slots: 2, track: 0 1 2}
  434: {color: brown, label: B, city: 40, track: 0 1}
  435: {color: brown, label: Bu, city: 70, slots: 3, track: 0 1 2 3 4 5}
  465: {color: brown, label: K, city: 60, slots: 3, track: 0 1 2 3}
  466: {color: brown, label: T, city: 60, slots: 2, track: 0 1 2}
  492: {color: brown, label: H, city: 80, slots: 3, track: 0 1 2 3 4 5}
  493: {color: brown, label: W, stops: [{city: 70, slots: 3, track: 1 2 3 4}, {city: 70, track: 0 5}]}
  497: {color: brown, label: T, city: 50, slots: 2, track: 0 1 2}
  515: {color: brown, label: P, stops: [{city: 90, track: 0}, {city: 90, track: 1}, {city: 90, track: 2}, {city: 90, track: 3}, {city: 90, track: 4}, {city: 90, track: 5}]}
  582: {color: brown, label: Y, city: 50, slots: 2, track: 0 2 3 4}
  583: {color: brown, label: P, stops: [{city: 80, slots: 2, track: 0 1}, {city: 80, slots: 2, track: 2 3}]}
  584: {color: brown, label: B-V, city: 60, slots: 3, track: 0 1 2 3 4 5}
  586: {color: brown, label: C, city: 50, slots: 2, track: 0 1 2}
  591: {color: brown, label: Chi, stops: [{city: 80, slots: 2, track: 2 3 4}, {city: 80, slots: 2, track: 0 1}]}
  593: {color: brown, label: B, city: 60, slots: 3, track: 0 2 3 4}
  605: {color: brown, label: M, city: 150, slots: 3, track: 0 1 2 3 4 5}
  607: {color: brown, label: T, city: 90, slots: 2, track: 0 1 2 3 4 5}
  623: {color: brown, label: Y, city: 50, slots: 2, track: 0 1 2 3 4 5}
  636: {color: brown, label: K, city: 50, slots: 3, track: 0 1 2 3 4 5}
  638: {color: brown, label: M, city: 70, slots: 3, track: 0 1 2 3 4 5}
  641: {color: brown, label: StP, city: 50, slots: 3, track: 0 1 2}
  770: {color: brown, label: B, city: 30, slots: 2, track: 0 1 2 3 4}
  774: {color: brown, label: V, stops: [{city: 50, track: 2}, {city: 50, track: 1}]}
  786: {color: brown, label: R, city: 60, track: 4 5}
  794: {color: brown, label: N, city: 80, slots: 4, track: 0 1 2 3 4 5}
  796: {color: brown, label: Y, city: 60, slots: 2, track: 0 1 3 4}
  797: {color: brown, label: Norwich, city: 60, slots: 2, track: 0 2 5}
  801: {color: brown, label: Y, city: 50, slots: 2, track: 0 1 2 3}
  845: {color: brown, label: A, city: 60, slots: 3, track: 0 1 2 3 4 5}
  849: {color: brown, label: S, city: 50, slots: 3, track: 0 2 3 4}
  850: {color: brown, label: W, city: 60, slots: 3, track: 0 1 2 3 4 5}
  890: {color: brown, label: PSL, city: 60, slots: 3, track: 0 3 4 5}
  891: {color: brown, label: NM, city: 60, slots: 3, track: 0 3 4 5}
  892: {color: brown, label: C, city: 60, slots: 3, track: 0 1 5}
  893: {color: brown, label: NO, city: 60, slots: 3, track: 0 1 2}
  902: {color: brown, label: L, city: 50, slots: 2, track: 0 1 2 3}
  905: {color: brown, label: B, city: 50, slots: 2, track: 0 1 2 3 4 5}
  909: {color: brown, label: Z, city: 50, slots: 3, track: 0 1 2 3 4}
  916: {color: brown, label: OO, stops: [{city: 40, track: 0 3}, {city: 40, track: 1 4}]}
  917: {color: brown, label: OO, stops: [{city: 40, track: 0 3}, {city: 40, track: 1 2}]}
  918: {color: brown, label: OO, stops: [{city: 40, track: 0 2}, {city: 40, track: 3 4}]}
  920: {color: brown, label: OO, stops: [{city: 40, track: 0 3}, {city: 40, track: 2 4}]}
  983: {color: brown, label: T, city: 40, track: 0 3 5}
  984: {color: brown, label: OO, stops: [{city: 50, track: 0 1}, {city: 50, track: 2 3}]}
  996: {color: brown, label: A, city: 40, slots: 2, track: 0 1 2 3 4}
  997: {color: brown, label: B, city: 60, slots: 2, track: 0 2 3 4}
  999: {color: brown, label: X, city: 40, slots: 2, track: 0 1 2 3}

  # Gray plain track
  60: {color: gray, track: 0 1 2 3 4 5}
  114: {color: gray, track: 0-2 0-4 1-3 1-5 2-4 3-5}
  344: {color: gray, track: 0-2 0-3 1-4 1-5 2-3 4-5}
  345: {color: gray, track: 0-1 0-2 1-2 3-4 3-5 4-5}
  346: {color: gray, track: 0-1 0-2 0-5 1-2 1-5 2-5 3-4}
  347: {color: gray, track: 0-3 1-5 2-4}
  348: {color: gray, track: 0-3 1-4 2-5}
  452: {color: gray, track: 0-3 2-4 0-4 0-2 2-3 3-4}
  453: {color: gray, track: 0-3 1-4 1-3 0-4 0-1 3-4}
  454: {color: gray, track: 0-3 1-3 0-2 0-1 1-2 2-3}
  881: {color: gray, track: 0-1 0-3}

  # Gray towns
  806: {color: gray, town: 10, track: 0 3 5}
  807: {color: gray, town: 10, track: 0 1 3}
  808: {color: gray, town: 10, track: 0 1 2}
  838: {color: gray, town: 20, track: 0 1 3 4}
  894: {color: gray, town: 40, track: 0 1 2 3 4 5}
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
  50: {color: gray, label: BGM, stops: [{city: 70, track: 0 3}, {city: 70, track: 1 2}, {city: 70, track: 4 5}]}
  123: {color: gray, label: H, city: 100, slots: 3, track: 0 1 2 3 4}
  124: {color: gray, label: T, city: 100, slots: 4, track: 0 1 2 3}
  131: {color: gray, label: C, city: 100, slots: 4, track: 0 1 2 3 4}
  134: {color: gray, label: M, city: 100, slots: 3, track: 0 1 2}
  175: {color: gray, label: Y, city: 40, slots: 2, track: 0 2 4}
  176: {color: gray, label: Y, city: 40, slots: 2, track: 0 1 2}
  177: {color: gray, label: Y, city: 40, slots: 2, track: 0 3 5}
  178: {color: gray, label: Y, city: 40, slots: 2, track: 0 1 3}
  232: {color: gray, label: C, stops: [{city: 100, track: 0}, {city: 100, track: 1}, {city: 100, track: 2}, {city: 100, track: 3}]}
  240: {color: gray, label: K, city: 80, slots: 3, track: 0 1 2 3}
  247: {color: gray, label: NY-P, city: 100, slots: 4, track: 0 1 2 3}
  248: {color: gray, label: SF, city: 70, slots: 3, track: 0 1 2 3}
  249: {color: gray, label: SF, city: 100, slots: 3, track: 0 1 2}
  259: {color: gray, label: D, city: 50, slots: 3, track: 0 1 2 3 4 5}
  260: {color: gray, label: LA, city: 70, slots: 3, track: 0 1 2 3}
  261: {color: gray, label: B, city: 70, slots: 2, track: 0 2 3 4}
  262: {color: gray, label: StL, city: 70, slots: 3, track: 0 1 2 3 4 5}
  290: {color: gray, label: Z, city: 70, slots: 3, track: 0 1 2 3 4}
  303: {color: gray, label: X, city: 60, slots: 2, track: 0 1 2 3 4}
  304: {color: gray, label: YY, city: 40, slots: 2, track: 0 1 2 3 4}
  308: {color: gray, label: XY, city: 50, slots: 3, track: 0 1 2 4 5}
  309: {color: gray, label: XX, city: 60, slots: 3, track: 0 1 2 3 4 5}
  330: {color: gray, label: P, city: 160, slots: 4, track: 0 1 2 3 4 5}
  333: {color: gray, label: L, city: 80, slots: 4, track: 0 1 2 3 4 5}
  336: {color: gray, label: M, city: 120, slots: 3, track: 0 1 2 3 4}
  339: {color: gray, label: B, city: 40, slots: 3, track: 0 1 2 3}
  446: {color: gray, label: B, city: 70, slots: 3, track: 0 1 2 3 4 5}
  494: {color: gray, label: T, city: 60, slots: 2, track: 0 1 2}
  495: {color: gray, label: Bu, city: 70, slots: 3, track: 0 1 2 3 4 5}
  496: {color: gray, label: W, city: 80, slots: 4, track: 0 1 2 3 4 5}
  516: {color: gray, label: P, stops: [{city: 120, track: 0}, {city: 120, track: 1}, {city: 120, track: 2}, {city: 120, track: 3}, {city: 120, track: 4}, {city: 120, track: 5}]}
  587: {color: gray, label: P, city: 80, slots: 2, track: 0 1 2 3 4}
  588: {color: gray, label: K, city: 60, slots: 2, track: 0 1 2 3}
  589: {color: gray, label: C, city: 60, slots: 2, track: 0 1 2}
  594: {color: gray, label: B/P, city: 80, slots: 3, track: 0 1 2 3 4}
  596: {color: gray, label: L, city: 60, slots: 2, track: 0 1 2 3 4}
  597: {color: gray, label: B, city: 80, slots: 3, track: 0 1 2 3 4}
  600: {color: gray, label: P, city: 60, slots: 3, track: 0 1 2 3 4 5}
  639: {color: gray, label: M, city: 100, slots: 4, track: 0 1 2 3 4 5}
  640: {color: gray, label: Y, city: 60, slots: 3, track: 0 1 2 3 4 5}
  642: {color: gray, label: StP, city: 70, slots: 3, track: 0 1 2}
  805: {color: gray, label: D, city: 60, slots: 2, track: 0 2 3 4}
  846: {color: gray, label: X, city: 50, slots: 2, track: 0 1 2 3 4}
  896: {color: gray, label: PSL, city: 80, slots: 3, track: 0 3 4 5}
  897: {color: gray, label: NM, city: 80, slots: 3, track: 0 3 4 5}
  898: {color: gray, label: C, city: 80, slots: 3, track: 0 1 2 3}
  899: {color: gray, label: NO, city: 80, slots: 3, track: 0 1 2 3}
  903: {color: gray, label: L, city: 60, slots: 3, track: 0 1 2 3}
  906: {color: gray, label: B, city: 60, slots: 3, track: 0 1 2 3 4 5}
  910: {color: gray, label: Z, city: 60, slots: 4, track: 0 1 2 3 4 5}
