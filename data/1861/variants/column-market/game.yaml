format: 1
id: column-market
name: Column market
description: The single row of 1867's stock market, in place of the grid.
remove: [flows.raise_on_the_grid]

market:
  zones:
    ceiling: {text: A minor moves no further right.}
  rows:
    - 35 40 45 50p 55p 60p 65p 70p 80p 90p 100pc 110pc 120pc 135pc 150pc 165pcm 180p 200p 220 245 270 300 330 360 400 440 490 540

modifiers:
  president_sells:
    text: A president's sale of any size moves the price one cell left. Other sales do not move it.
  minor_ceiling:
    text: A minor in an orange cell of the market moves no further right.

flows:
  stock:
    do:
      - {id: sold_out, call: raise_sold_out}
