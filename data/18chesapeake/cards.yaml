cards:
  D&R: {name: Delaware and Raritan Canal, price: 20, income: 5, use: {blocks: K3}}
  C-P:
    name: Columbia-Philadelphia Railroad
    price: 40
    income: 10
    use: {blocks: [H2, I3], double_lay: {places: [H2, I3], tiles: [8, 9]}}
  B&S:
    name: Baltimore and Susquehanna Railroad
    price: 50
    income: 10
    use: {blocks: [F4, G5], double_lay: {places: [F4, G5], tiles: [8, 9]}}
  C&OC: {name: Chesapeake and Ohio Canal, price: 80, income: 15, use: {blocks: D2, teleport: {place: D2, tile: 57}}}
  B&OR: {name: Baltimore & Ohio Railroad, price: 100, income: 0, use: {free_share: B&O}}
  CV: {name: Cornelius Vanderbilt, price: 200, income: 30, use: random_presidency}
