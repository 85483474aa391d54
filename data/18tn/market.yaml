market:
  zones:
    yellow: {name: Yellow zone}
    orange: {name: Orange zone}
    end: {name: End of the game, color: blue}
  rows:
    - 60  70  80  90  100  110  120  130  150  170  190  210  230  250  275  300e
    - 55  60  70  80   90p 100  110  120  130  150  170  190  210  230  250
    - 50  55  60  70p  80p  90  100  110  120  130  150  170
    - 45y 50y 55  65p  75p  80   90  100
    - 40o 45y 50y 60   70   75   80
    - 35o 40o 45y 55y  65y
    - 25o 30o 40o 50y  60y
