format: 1
id: grid-market
name: Grid market
description: The two-dimensional stock market of 1861, in place of the single row.

market:
  zones:
    ceiling: {text: A minor moves up in place of right.}
  rows:
    - .   .    .    .    135  150   165cm   180   200p  220  245  270  300  330  360  400  440  490  540
    - .   .    .    110  120  135   150cm   165p  180p  200  220  245  270  300  330  360  400  440  490
    - .   .    90   100  110  120   135pcm  150p  165   180  200  220  245  270  300  330  360  400  440
    - .   70   80   90   100  110p  120pcm  135   150   165  180  200
    - 60  65   70   80   90p  100p  110cm   120   135   150
    - 55  60   65   70p  80p  90    100cm   110
    - 50  55   60p  65p  70   80
    - 45  50p  55p  60   65
    - 40  45   50   55
    - 35  40   45

modifiers:
  president_sells:
    text: A president's sale of any size moves the price one row down. Other sales do not move it.
  minor_ceiling:
    text: A minor in an orange cell of the market moves up in place of right, if it can.

flows:
  stock:
    do:
      - {id: sold_out, call: raise_on_the_grid}

  raise_on_the_grid:
    text: >-
      In operating order, each major that players hold whole moves one row up. On the top row it moves one cell right and
      one down, if there is such a cell.
    do:
      - each: company
        in: "[c for c in operating_order if sold_out(c)]"
        do:
          - if: company.row == 0 and company.price_after(1, -1) == company.price
            then:
              - move_price: {company: company, right: 1, down: 1}
            else:
              - move_price: {company: company, up: 1}
