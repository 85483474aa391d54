# Stand-ins, not the published tiles. The S tiles have the shapes of common tiles and this game's lower values.
redirect_track: true

tiles:
  # Plain track, yellow to brown.
  7: 2
  8: 3
  9: 2
  80: 2
  81: 1
  82: 2
  83: 2
  544: 1
  545: 2
  546: 2

  # Towns, yellow to brown.
  S1: {count: 2, color: yellow, town: 5, track: 0 1}
  S2: {count: 2, color: yellow, town: 5, track: 0 2}
  S3: {count: 2, color: yellow, town: 5, track: 0 3}
  S11: {count: 1, color: green, town: 10, track: 0 1 2}
  S12: {count: 1, color: green, town: 10, track: 0 2 4}
  S13: {count: 1, color: green, town: 10, track: 0 1 3}
  S14: {count: 1, color: green, town: 10, track: 0 3 5}
  S21: {count: 1, color: brown, town: 15, track: 0 1 2 3}
  S22: {count: 1, color: brown, town: 15, track: 0 1 3 4}
  S23: {count: 1, color: brown, town: 15, track: 0 2 3 4}

  # Cities, yellow to black. Stockholm and Göteborg have four sides to build on, the others five or six.
  S4: {count: 4, color: yellow, city: 5, track: 0 1}
  S5: {count: 4, color: yellow, city: 5, track: 0 2}
  S6: {count: 3, color: yellow, city: 5, track: 0 3}
  S15:
    count: 3
    color: green
    city: 15
    slots: 2
    track: 0 1 2
    assumed: The summary gives no tile but the yellow city, worth 5. All shapes, counts, slots and other values are ours.
  S16: {count: 1, color: green, city: 15, slots: 2, track: 0 2 4}
  S17: {count: 2, color: green, city: 15, slots: 2, track: 0 1 3}
  S18: {count: 2, color: green, city: 15, slots: 2, track: 0 3 5}
  S24: {count: 4, color: brown, city: 20, slots: 2, track: 0 1 2 3}
  S25: {count: 2, color: brown, city: 20, slots: 2, track: 0 1 3 4}
  S26: {count: 2, color: brown, city: 20, slots: 2, track: 0 2 3 4}
  S31: {count: 2, color: gray, city: 30, slots: 3, track: 0 1 2 3}
  S32: {count: 3, color: gray, city: 30, slots: 3, track: 0 1 2 3 4}
  S41: {count: 2, color: black, city: 40, slots: 3, track: 0 1 2 3}
  S42: {count: 2, color: black, city: 40, slots: 3, track: 0 1 2 3 4}
  S43: {count: 1, color: black, city: 40, slots: 3, track: 0 1 2 3 4 5}
