cards:
  C&SL: {name: "Champlain & St. Lawrence", price: 30, income: 10}
  NFB: {name: Niagara Falls Bridge, price: 45, income: 15, use: {route_bonus_at: F18}}
  MB: {name: Montreal Bridge, price: 60, income: 20, use: {route_bonus_at: L12}}
  QB: {name: Quebec Bridge, price: 75, income: 25, use: {route_bonus_at: O7}}
  SCT: {name: St. Clair Tunnel, price: 90, income: 30, use: {route_bonus_at: [A19, A17]}}
