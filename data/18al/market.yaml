market:
  zones:
    yellow: {name: Yellow zone}
    end: {name: End of the game, color: blue}
  rows:
    - 60  65  70  75   80   90p 105p 120  135  150  170  190  215  240  270  300e
    - 55  60  65  70p  75p  80   90  105  120  135  150  170  190  215  240
    - 50y 55  60p 65   70   75   80   90  105  120  135  150  170
    - 45y 50y 55  60   65   70   75   80   90  105  120
    - 40y 45y 50y 55   60   65   70   75
    - 35y 40y 45y 50y  55y
    - 30y 35y 40y 45y  50y
