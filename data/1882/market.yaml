market:
  zones:
    yellow: {name: Yellow zone}
    orange: {name: Orange zone}
    brown: {name: Brown zone}
    end: {name: End of the game, color: blue}
  rows:
    - 76  82  90  100p 112  126  142  160  180  200  225  250  275  300  325  350e
    - 70  76  82   90p 100  112  126  142  160  180  200  220  240  260  280  300
    - 65  70  76   82p  90  100  111  125  140  155  170  185  200
    - 60y 66  71   76p  82   90  100  110  120  130
    - 55y 62  67   71p  76   82   90  100
    - 50y 58y 65   67p  71   75   80
    - 45o 54y 63   67   69   70
    - 40o 50y 60y  67   68
    - 30b 40o 50y  60y
    - 20b 30b 40o  50y
    - 10b 20b 30b  40o
