phases:
  2: {tiles: [yellow], train_limit: 3, operating_rounds: 2}
  3: {tiles: [yellow, green], train_limit: 3, operating_rounds: 2, use: sells_privates}
  6: {on: 6, tiles: [yellow, green, brown], train_limit: 3, operating_rounds: 2, use: closes_privates}
  D: {on: [2D, 5D], tiles: [yellow, green, brown, gray], train_limit: 3, operating_rounds: 2}
