format: 1
players: 3
position:
  start: turns
  rounds: {stock: 2}
  players:
    A: {cash: 100, shares: {B&O: 40}}
    B: {cash: 100, shares: {B&O: 20}}
  companies:
    B&O: {par: 100, cash: 400, pool: 10}
cases:
  terrain-and-one-lay:
    moves:
      - {do: lay_tile, hex: H14, tile: 9, rotation: 1, refused: no track that leads}
      - {do: lay_tile, hex: I17, tile: 9, rotation: 0, refused: off the map}
      - {do: lay_tile, hex: I15, tile: 53, rotation: 0, refused: no green}
      - {do: lay_tile, hex: I17, tile: 9, rotation: 1, expect: {B&O.cash: 320, step: buy_train}}
  paying-out:
    text: Pool shares pay the company, and those in the initial offering pay nobody.
    position: {tiles: {I17: [9, 1]}, companies: {B&O: {trains: [2]}}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 40}}
      - {do: payout, expect: {A.cash: 116, B.cash: 108, B&O: {cash: 404, price: 112}}}
  withholding:
    position: {tiles: {I17: [9, 1]}, companies: {B&O: {trains: [2]}}}
    moves:
      - {skip_to: run, do: run}
      - {do: withhold, expect: {A.cash: 100, B&O: {cash: 440, price: 90}}}
  right-becomes-up:
    position: {tiles: {I17: [9, 1]}, companies: {B&O: {trains: [2], cell: [2, 15]}}}
    moves:
      - {skip_to: run, do: run}
      - {do: payout, expect: {B&O.price: 240}}
  left-becomes-down:
    position: {companies: {B&O: {cell: [0, 0]}}}
    moves:
      - {skip_to: buy_train, expect: {B&O.price: 53}}
  a-station:
    position: {tiles: {J14: [57, 0]}}
    moves:
      - {skip_to: place_token, do: place_token, city: K15, refused: no track}
      - {do: place_token, city: J14, expect: {B&O: {cash: 360, tokens_left: 1}}}
  no-route-needs-no-train:
    moves:
      - {skip_to: buy_train, do: pass}
  the-first-5:
    text: Privates close, and a company over the new limit discards at once.
    position:
      phase: 4
      depot: {4: 0}
      players: {B: {cards: [SV], shares: {PRR: 60}}}
      companies: {B&O: {cash: 450, cards: [CS]}, PRR: {par: 67, trains: [3, 3, 4]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 5, expect: {game.phase: 5, SV.owner: removed, CS.owner: removed}}
      - {by: B&O, do: pass, refused: turn of Pennsylvania}
      - {by: PRR, do: discard_train, train: 3, expect: {PRR: {trains: [3, 4], cash: 0}, pool.trains: [3]}}
  a-diesel-for-a-trade-in:
    text: Even at the limit. The 4 that is traded in rusts in the pool.
    position: {phase: 6, companies: {B&O: {cash: 800, trains: [4, 6]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 6, refused: train limit}
      - {do: buy_train, train: D, trade_in: 4, expect: {B&O: {cash: 0, trains: [6, D]}, game.phase: D, pool.trains: []}}
  two-6-trains:
    position: {phase: 5, depot: {5: 0}, companies: {B&O: {cash: 1260}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: D, refused: No D-train}
      - {do: buy_train, train: 6}
      - {do: buy_train, train: 6, expect: {game.next_train: D}}
  the-bank-breaks:
    text: It goes on paying, and the set of operating rounds is finished.
    position: {phase: 3, bank: 10, tiles: {I17: [9, 1]}, companies: {B&O: {trains: [3]}}}
    moves:
      - {skip_to: run, do: run}
      - {do: payout, expect: {bank.cash: -18, ending: null}}
      - {skip_to: ending != None, expect: {ending: bank, game.rounds(operating): 2}}
  the-bank-breaks-in-a-stock-round:
    position: {start: stock, bank: 10}
    moves:
      - {do: sell_shares, company: B&O, shares: 1}
      - {skip_to: ending != None, expect: {ending: bank, game.rounds(operating): 1, score(A): 200 + 3 * 82}}
  a-set-keeps-its-length:
    text: The first 3 comes too late to lengthen this set.
    position: {depot: {2: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3}
      - {skip_to: trading, expect: {game.rounds(operating): 1}}
      - {skip_to: game.round == operating}
      - {skip_to: trading, expect: {game.rounds(operating): 3}}
  equal-prices:
    text: Further right goes first, then higher on the grid, then the earlier arrival.
    position:
      players: {B: {shares: {PRR: 60, NYC: 60}}, C: {shares: {CPR: 60, C&O: 60}}}
      companies: {B&O: {cell: [0, 1]}, PRR: {cell: [6, 6]}, CPR: {cell: [5, 6]}, NYC: {cell: [5, 6]}, C&O: {cell: [4, 5]}}
    moves:
      - expect: {operating_order: [CPR, NYC, PRR, C&O, B&O]}
  a-reserved-home-blocks-no-route:
    position:
      phase: 3
      tiles: {E19: [57, 2], D18: [8, 5], D16: [9, 1], F20: [69, 2]}
      companies: {B&O: {stations: [I15, D14], trains: [3]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 20 + 20 + 10}}
