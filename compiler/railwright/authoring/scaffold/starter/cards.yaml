# Private companies, auctioned in this order. `use` gives one a standard power.
cards:
  coach: {name: Mail Coach, price: 20, income: 5}
  quarry: {name: Quarry Tramway, price: 50, income: 10, use: {blocks: B7, terrain_waiver: mountain}}
