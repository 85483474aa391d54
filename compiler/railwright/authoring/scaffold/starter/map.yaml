# Letters are rows, and numbers go up by two along a row:
#
#           A4    A6    A8
#  B1    B3    B5    B7    B9    B11
#           C4    C6    C8
map:
  layout: pointy
  hexes:
    A4: {}
    A6: {name: Norton, city: 0}
    A8: {}
    B1: {name: Westport, offboard: {yellow: 20, green: 30, brown: 50}, track: E}
    B3: {name: Weston, city: 0}
    B5: {name: Middleton, town: 0}
    B7: {terrain: mountain, cost: 60}
    B9: {name: Easton, city: 0}
    B11: {name: Eastport, offboard: {yellow: 20, green: 30, brown: 50}, track: W}
    C4: {}
    C6: {name: Sutton, city: 0}
    C8: {}
