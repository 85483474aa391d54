# A stand-in, not the published market.
market:
  assumed: The summary gives only par prices from 25 to 40 and a blue cell at the top right. The grid is ours.
  zones:
    end: {name: End of the game, color: blue}
  rows:
    - 30  35  40  45   50  55  60  65  70  80  90  100  110  125e
    - 25  30  35  40p  45  50  55  60  65  70  80   90  100
    - 20  25  30  35p  40  45  50  55  60  65
    - 15  20  25  30p  35  40  45  50
    - 10  15  20  25p  30  35
    - 5   10  15  20
