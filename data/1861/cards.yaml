cards:
  TSR: {name: Tsarskoye Selo Railway, price: 30, income: 10}
  BSS: {name: Black Sea Shipping Company, price: 45, income: 15, use: {route_bonus_at: D20}}
  MYR: {name: Moscow - Yaroslavl Railway, price: 60, income: 20, use: {route_bonus_at: H8}}
  MRR: {name: Moscow - Ryazan Railway, price: 75, income: 25, use: {route_bonus_at: H8}}
  WVR: {name: Warsaw - Vienna Railway, price: 90, income: 30, use: {route_bonus_at: [A9, A11, A13, A15]}}
