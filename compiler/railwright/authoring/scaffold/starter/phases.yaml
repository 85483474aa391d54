# The game starts in the first phase. Each of the others starts when its train is first bought.
phases:
  2: {tiles: [yellow], train_limit: 3}
  3: {on: 3, tiles: [yellow, green], train_limit: 3, operating_rounds: 2, use: sells_privates}
  4: {on: 4, tiles: [yellow, green, brown], train_limit: 2, operating_rounds: 2, use: closes_privates}
