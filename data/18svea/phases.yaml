phases:
  2: {tiles: [yellow], train_limit: 3}
  3: {on: 3, tiles: [yellow, green], train_limit: 3}
  4: {on: 4, tiles: [yellow, green, brown], train_limit: 3}
  6: {on: 6, tiles: [yellow, green, brown, gray], train_limit: 3}
  6+S: {on: 6+S, tiles: [yellow, green, brown, gray, black], train_limit: 3}
