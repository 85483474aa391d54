phases:
  2: {tiles: [yellow], train_limit: 4, operating_rounds: 1}
  3: {on: 3, tiles: [yellow, green], train_limit: 4, operating_rounds: 2, use: sells_privates}
  4: {on: 4, tiles: [yellow, green], train_limit: 3, operating_rounds: 2, use: sells_privates}
  5: {on: 5, tiles: [yellow, green, brown], train_limit: 2, operating_rounds: 3, use: closes_privates}
  6: {on: 6, tiles: [yellow, green, brown], train_limit: 2, operating_rounds: 3}
  D: {on: D, tiles: [yellow, green, brown, gray], train_limit: 2, operating_rounds: 3}
