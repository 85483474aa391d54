format: 1
text: Stockholm must buy a train for 45. Each source of money is used up before the next.
position:
  start: turns
  players:
    A: {cash: 50, shares: {stockholm: 60}}
    B: {cash: 50, shares: {stockholm: 40}}
  companies:
    stockholm: {par: 40, cash: 10}
cases:
  treasury:
    position: {companies: {stockholm: {cash: 45}}}
    moves:
      - {do: sell_shares, company: stockholm, shares: 1, refused: only sell shares now to pay}
      - {do: bankrupt, refused: not short}
      - {do: buy_train, train: 2, expect: {stockholm.cash: 0, A.cash: 50}}
  treasury-shares:
    position: {players: {B: {shares: {stockholm: 20}}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, refused: own shares first}
      - {do: issue, shares: 1, expect: {stockholm.cash: 50, pool.shares(stockholm): 1}}
      - {do: buy_train, train: 2, expect: {stockholm.cash: 5, A.cash: 50}}
  treasury-shares-before-the-ceo-s:
    position: {players: {A: {cash: 0}, B: {shares: {stockholm: 20}}}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: stockholm, shares: 1, refused: own shares first}
      - {do: bankrupt, refused: raise}
  the-ceo-s-cash:
    text: Exactly the shortfall, and only for the train that the company must have.
    position: {players: {A: {cash: 100}}}
    moves:
      - {do: pass, refused: must buy}
      - {do: sell_shares, company: stockholm, shares: 1, refused: only sell shares now to pay}
      - {do: buy_train, train: 2, expect: {stockholm.cash: 0, A.cash: 65, step: lay_tile}}
  the-ceo-s-shares:
    position: {players: {A: {cash: 5}}}
    moves:
      - {do: buy_train, train: 2, refused: cannot pay}
      - {do: bankrupt, refused: can still raise}
      - {do: sell_shares, company: stockholm, shares: 2, refused: presidency}
      - {do: sell_shares, company: stockholm, shares: 1, expect: {A.cash: 45, stockholm.president: A}}
      - {do: buy_train, train: 2, expect: {stockholm.cash: 0, A.cash: 10}}
  another-presidency-may-go:
    position:
      players: {A: {cash: 0, shares: {orebro: 40}}, B: {shares: {orebro: 40}}}
      companies: {orebro: {par: 35}}
    moves:
      - {do: sell_shares, company: orebro, shares: 1, expect: {orebro.president: B}}
      - {do: buy_train, train: 2, expect: {A.cash: 0}}
  bankruptcy:
    text: The one share that A may sell is not enough. The game ends at once, and A scores nothing.
    position: {players: {A: {cash: 2}}, companies: {stockholm: {par: 25}}}
    moves:
      - {do: bankrupt, expect: {ending: bankrupt, score(A): 0, score(B): 50 + 2 * stockholm.price}}
