market:
  zones:
    yellow: {name: Yellow zone, text: Shares do not count toward the certificate limit.}
    orange: {name: Orange zone, text: "As in the yellow zone, and a player may hold any amount of the company."}
  rows:
    - 75  80  90  100p 110  125  140  155  175  200  225  255  285  315  350
    - 70  75  80   90p 100  110  125  140  155  175  200  225  255  285  315
    - 65  70  75   80p  90  100  110  125  140  155  175  200
    - 60  65  70   75p  80   90  100  110  125  140
    - 55  60  65   70p  75   80   90  100
    - 50y 55  60   65p  70   75   80
    - 45y 50y 55   60   65   70
    - 40y 45y 50y  55   60
    - 30o 40y 45y  50y
    - 20o 30o 40y  45y
    - 10o 20o 30o  40y
