cards:
  ACC: {name: Amsterdam Canal Company, price: 20, income: 5, use: {blocks: D6}}
  E-SF:
    name: Enkhuizen-Stavoren Ferry
    price: 40
    income: 10
    use: {blocks: B8, extra_lay: {place: B8, tiles: [2, 56]}}
  CdH: {name: Charbonnages du Hainaut, price: 70, income: 15, use: {blocks: J8, teleport: {place: J8, tile: 57}}}
  GCB: {name: Grand Central Belge, price: 110, income: 20, use: {blocks: [G7, G9, H10], exchange: B}}
  CFL: {name: Chemins de Fer Luxembourgeois, price: 160, income: 25, use: {blocks: [K11, J12], free_share: GCL}}
  CFLV:
    name: Chemin de Fer de Lille à Valenciennes
    price: 220
    income: 30
    use: {blocks: [I3, J4], presidency: Nord}
