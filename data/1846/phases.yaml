phases:
  I: {tiles: [yellow], train_limit: 4, operating_rounds: 2, use: sells_privates}
  II: {on: 4, tiles: [yellow, green], train_limit: 4, operating_rounds: 2, use: sells_privates}
  III: {on: 5, tiles: [yellow, green, brown], train_limit: 3, operating_rounds: 2, use: closes_privates}
  IV: {on: 6, tiles: [yellow, green, brown, gray], train_limit: 2, operating_rounds: 2}
