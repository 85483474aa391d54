format: 1
id: 1867
extends: standard/classic
include:
  - standard/minors
  - standard/treasury-shares
  - standard/auctions
  - standard/loans
  - standard/mergers
  - standard/national
remove:
  - flows.auction.do
  - flows.operating.early_homes
  - flows.operating.home
  - modifiers.first_round_sales
  - modifiers.track_waits
  - triggers.auction_income
  - triggers.settle_home
  - triggers.train_limit
  - endings.bankrupt
name: 1867
description: The railways of Canada. Minors are auctioned, borrow, and then merge into majors or are nationalized.
designer: Ian D. Wilson
publisher: Grand Trunk Games
notice: >-
  Unofficial. 1867 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "${amount}"
players: {min: 2, max: 6}
bank: 15000
starting_cash: {2: 420, 3: 420, 4: 315, 5: 252, 6: 210}
cert_limit: {2: 21, 3: 21, 4: 16, 5: 13, 6: 11}
