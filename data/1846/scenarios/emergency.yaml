format: 1
text: GT has no train. The 4-train costs 180, and its other side 160. GT's price falls to 90 before it buys.
players: [A, B, C]
position:
  start: turns
  phase: II
  vars: {game.first_round_over: true}
  players: {A: {cash: 200, shares: {GT: 40}}, B: {cash: 0}}
  companies: {GT: {par: 100, cash: 30, stations: [B16]}}
cases:
  the-issue-comes-before-the-president:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3of5, refused: cannot pay}
      - {do: sell_shares, company: GT, shares: 1, refused: may only sell}
      - {do: bankrupt, refused: not short of money}
      - {do: use, action: emergency_issue, shares: 1, refused: cannot have 1}
      - {do: use, action: emergency_issue, shares: 3, expect: {GT: {cash: 180, price: 60}}}
  money-for-the-dearer-side-is-spent-on-it:
    position: {companies: {GT: {cash: 40}}}
    moves:
      - {skip_to: buy_train, do: use, action: emergency_issue, shares: 3, expect: {GT.cash: 190}}
      - {do: buy_train, train: 3of5, refused: dearer side}
      - {do: buy_train, train: 4, expect: {GT.cash: 10}}
  no-help-for-the-dearer-side-if-the-cheaper-is-paid-for:
    position: {companies: {GT: {cash: 170, pool: 40}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, refused: may not help}
  the-president-helps-with-either-side:
    position: {companies: {GT: {pool: 40}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, refused: not short of money}
      - {do: buy_train, train: 4, expect: {A.cash: 50}}
  no-bankruptcy-while-sales-would-pay:
    position: {players: {A: {cash: 50}}, companies: {GT: {pool: 40}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, refused: can still raise}
  no-other-corporations-train-after-an-issue:
    position:
      players: {B: {shares: {IC: 20}, cards: [MAIL]}}
      companies: {IC: {par: 40, stations: [K3], trains: [2]}}
    moves:
      - {skip_to: buy_train, do: use, action: emergency_issue, shares: 3}
      - {do: buy_train, train: 2, source: IC, price: 1, refused: only from the bank}
      - {do: use, action: buy_private, card: MAIL, price: 1, refused: cannot have MAIL}
  the-issue-comes-before-bankruptcy:
    position: {players: {A: {cash: 0, shares: {GT: 20}}}, companies: {GT: {par: 50, cash: 0}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, refused: not short of money}
      - {do: use, action: emergency_issue, shares: 2, expect: {GT: {cash: 20, price: 20}}}
      - {do: bankrupt, expect: {A.bankrupt: true, ending: None}}
  the-site-makes-that-issue-by-itself:
    position: {on_site: true, players: {A: {cash: 0, shares: {GT: 20}}}, companies: {GT: {par: 50, cash: 0}}}
    moves:
      - {skip_to: buy_train, do: use, action: before_bankruptcy, expect: {GT.cash: 20}}
      - {do: bankrupt, expect: {A.bankrupt: true}}
  a-new-president-must-buy-the-train:
    position:
      players: {A: {cash: 0, shares: {GT: 20}}, B: {cash: 100, shares: {GT: 20}}}
      companies: {GT: {par: 50, cash: 0, pool: 40}}
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {GT: {president: B, cash: 80}, pool.percent(GT): 60}}
      - {do: pass, refused: must buy a train}
      - {do: buy_train, train: 3of5, expect: {B.cash: 20}}
  a-new-president-cannot-sell-what-the-old-one-sold:
    position:
      vars: {IC.has_paid_once: true}
      players: {A: {cash: 0, shares: {GT: 20, IC: 10}}, B: {cash: 0, shares: {GT: 20, IC: 30}}}
      companies: {GT: {par: 50, cash: 0, pool: 40}, IC: {par: 40, price: 20, stations: [K3], trains: [2]}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: IC, shares: 1}
      - {do: bankrupt, expect: {GT.president: B}}
      - {do: sell_shares, company: IC, shares: 1, refused: one block}
  no-help-for-another-corporations-train:
    position:
      players: {B: {shares: {IC: 20}}}
      companies: {GT: {pool: 40}, IC: {par: 40, stations: [K3], trains: [2]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: IC, price: 31, refused: may not help}
      - {do: buy_train, train: 2, source: IC, price: 30, expect: {A.cash: 200}}
  an-independents-train-meets-the-duty:
    position:
      players: {B: {cards: [big_4], shares: {BIG4: 100}}}
      companies: {BIG4: {floated: true, cash: 0, stations: [G9], trains: [2]}}
    moves:
      - {skip_to: buy_train, do: use, action: buy_private, card: big_4, price: 30}
      - {skip_to: game.round == stock or operator == GT and count(GT.trains) > 0, expect: {A.cash: 200, GT.trains: [2]}}
  the-president-may-not-close-it-by-a-sale:
    position: {players: {A: {cash: 0}}, companies: {GT: {price: 20, pool: 40}}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: GT, shares: 1, refused: would close}
  sales-may-go-on-to-the-dearer-side:
    position:
      vars: {IC.has_paid_once: true}
      players: {A: {cash: 130, shares: {IC: 20}}, B: {shares: {IC: 30}}}
      companies: {GT: {pool: 40}, IC: {par: 40, stations: [K3], trains: [2]}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: IC, shares: 2, refused: no more than the train needs}
      - {do: sell_shares, company: IC, shares: 1}
      - {do: buy_train, train: 3of5, refused: dearer side}
      - {do: buy_train, train: 4, expect: {A.cash: 20}}
