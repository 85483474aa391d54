# The stock market as printed, top row first. `p` marks a par price.
market:
  rows:
    - 60  70  80  90p  100  110  125  140  160  180  200
    - 50  60  70  80p  90   100  110  125  140
    - 40  50  60  70p  80   90
    - 30  40  50  60
