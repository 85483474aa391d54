cards:
  SV: {name: Schuylkill Valley, price: 20, income: 5, use: {blocks: G15}}
  CS:
    name: Champlain & St. Lawrence
    price: 40
    income: 10
    use: {blocks: B20, extra_lay: {place: B20, tiles: [3, 4, 58]}}
  DH: {name: Delaware & Hudson, price: 70, income: 15, use: {blocks: F16, teleport: {place: F16, tile: 57}}}
  MH: {name: Mohawk & Hudson, price: 110, income: 20, use: {blocks: D18, exchange: NYC}}
  CA: {name: Camden & Amboy, price: 160, income: 25, use: {blocks: H18, free_share: PRR}}
  BO: {name: Baltimore & Ohio, price: 220, income: 30, use: {blocks: [I13, I15], presidency: B&O}}
