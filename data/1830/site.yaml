site:
  title: 1830
  options: {multiple_brown_from_ipo: multiple-brown-from-ipo, optional_6_train: third-6-train}
  printed_tiles: {city-0: E19, city-1: H4, city-2: B10, city-3: H10, city-4: H16}
