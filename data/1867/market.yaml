market:
  zones:
    conversion: {name: Conversion range, color: green, text: A minor may convert.}
    ceiling: {name: A minor's ceiling, mark: m, color: orange, text: A minor moves no further right.}
  rows:
    - 35 40 45 50p 55p 60p 65p 70p 80p 90p 100pc 110pc 120pc 135pc 150pc 165pcm 180p 200p 220 245 270 300 330 360 400 440 490 540
