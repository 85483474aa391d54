cards:
  LTR: {name: Lexington Terminal RR, price: 20, income: 5}
  MRC:
    name: Midland Railroad Co.
    price: 40
    income: 10
    use: {blocks: F12, track_step_lay: {places: F12, tiles: [7, 8, 9]}}
  W&SR: {name: Waycross & Southern RR, price: 70, income: 15, use: {free_station: I9}}
  OSR: {name: Ocilla Southern RR, price: 100, income: 20, use: {blocks: G7, free_train: 2}}
  M&BR: {name: Macon & Birmingham RR, price: 150, income: 25, use: {blocks: F4, free_share: CoG}}
