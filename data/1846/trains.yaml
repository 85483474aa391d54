# The counts are for five players. Two of the 2-trains go to the independents.
trains:
  2: {price: 80, count: 9, rusts_on: 6, use: {obsolete_from: III}}
  4: {price: 180, count: 6, use: {obsolete_from: IV}}
  3of5: {name: 3/5, side_of: 4, stops: 5, pays: 3, price: 160, use: {obsolete_from: IV}}
  5: {price: 500, count: 5}
  4of6: {name: 4/6, side_of: 5, stops: 6, pays: 4, price: 450}
  6: {price: 800, count: 9}
  7of8: {name: 7/8, side_of: 6, stops: 8, pays: 7, price: 900}
