# A case for each recipe of docs/cookbook.md, by its id. Each must pass with its recipe and fail without.
format: 1
players: [A, B]
position: {}

cases:
  drafted-cards:
    moves:
      - {skip_to: "count(players[0].drafted) == 1", expect: {count(A.cards): 0}}
      - {skip_to: trading, expect: {count(A.cards): 3, count(B.cards): 3}}

  event-deck:
    moves:
      - {skip_to: trading, expect: {count(events.cards): 2}}
      - {skip_to: game.rounds(stock) == 2, expect: {count(events.cards): 1, count(events.discards): 1}}
      - {skip_to: game.rounds(stock) == 3, expect: {winter.owner: removed, boom.owner: removed}}

  no-camden:
    moves:
      - {do: bid, card: SV, price: 20}
      - {do: bid, card: CS, price: 40}
      - {do: bid, card: DH, price: 70}
      - {do: bid, card: MH, price: 110}
      - {do: bid, card: BO, price: 220, expect: {BO.owner: A}}

  tunnel-company:
    position:
      <<: &running
        start: operating_set
        players: {A: {cash: 100, shares: {PRR: 60}}, B: {cash: 100}}
        companies: {PRR: {par: 100, price: 100, cash: 500, stations: [H12]}}
      tiles: {H14: [8, 1]}
      companies: {PRR: {par: 100, price: 100, cash: 500, stations: [H12], cards: [TC]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: G15, tile: 9, rotation: 0, expect: {PRR.cash: 510}}

  sealed-bids:
    moves:
      - {by: A, do: bid, price: 3}
      - {by: B, do: bid, price: 8, expect: {SV.owner: B, B.cash: 1192, A.cash: 1200}}

  poorest-first:
    position: {start: stock, players: {A: {cash: 500}, B: {cash: 400}}}
    moves:
      - expect: {deciding: B}

  float-at-50:
    position:
      start: stock
      players: {A: {shares: {PRR: 40}}}
      companies: {PRR: {par: 100, price: 100}}
    moves:
      - {do: buy_share, company: PRR, expect: {PRR.floated: true, PRR.cash: 1000}}

  incremental:
    position: {start: stock}
    moves:
      - {do: par, company: PRR, price: 100, expect: {PRR.floated: true, PRR.cash: 200}}
      - {skip_to: deciding == B, do: buy_share, company: PRR, expect: {PRR.cash: 300}}

  hold-80:
    position:
      start: stock
      players: {A: {shares: {PRR: 70}}}
      companies: {PRR: {par: 100, price: 100}}
    moves:
      - {by: A, do: buy_share, company: PRR, expect: {A.percent(PRR): 80}}
      - {skip_to: deciding == B}
      - {skip_to: deciding == A, do: buy_share, company: PRR, refused: "80%"}

  no-early-sales:
    position:
      start: stock
      rounds: {stock: 1}
      players: {A: {shares: {PRR: 40, NYC: 60}}}
      companies: {PRR: {par: 100, price: 100}, NYC: {par: 90, price: 90, operated: true}}
    moves:
      - {do: sell_shares, company: PRR, shares: 1, refused: has not operated yet}
      - {do: sell_shares, company: NYC, shares: 1, expect: {pool.percent(NYC): 10}}

  first-round-sales:
    position:
      start: stock
      players: {A: {shares: {PRR: 40}}}
      companies: {PRR: {par: 100, price: 100}}
    moves:
      - {do: sell_shares, company: PRR, shares: 1, expect: {game.rounds(stock): 1, pool.percent(PRR): 10}}

  one-row:
    position:
      start: stock
      rounds: {stock: 1}
      players: {A: {shares: {PRR: 60}}}
      companies: {PRR: {par: 100, price: 100}}
    moves:
      - {do: sell_shares, company: PRR, shares: 3, expect: {PRR.price: 90}}

  no-tax:
    position:
      start: sr2
      players: {A: {cash: 50, shares: {stockholm: 100}}}
      companies: {stockholm: {price: 40}}
    moves:
      - expect: {step: trading, A.cash: 50}

  plain-track:
    position:
      <<: *running
      tiles: {G3: [7, 4], G5: [7, 0], G9: [7, 0], G11: [7, 0]}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: H14, tile: 7, rotation: 1, expect: {H14.tile: 7}}

  cheap-terrain:
    position: {<<: *running, tiles: {H14: [8, 1]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: G15, tile: 9, rotation: 0, expect: {PRR.cash: 440}}

  second-tile:
    position: *running
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: H10, tile: 57, rotation: 1, expect: {PRR.cash: 500}}
      - {do: lay_tile, hex: H14, tile: 9, rotation: 1, expect: {PRR.cash: 480}}

  two-yellow:
    position: {<<: *running, phase: 3, tiles: {H10: [57, 1]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: H14, tile: 9, rotation: 1}
      - {do: lay_tile, hex: H10, tile: 14, rotation: 0, refused: must be yellow}
      - {do: lay_tile, hex: H16, tile: 57, rotation: 1}
      - {skip_to: "game.rounds(operating) == 2 and step == lay_tile", do: lay_tile, hex: H10, tile: 14, rotation: 0}
      - expect: {step == lay_tile: false}
      - {skip_to: "game.rounds(operating) == 3 and step == lay_tile", expect: {lay_allowance(PRR): 2}}

  main-line:
    position:
      <<: &earning
        <<: *running
        phase: 3
        tiles: {H10: [57, 1], H14: [9, 1], H16: [57, 1]}
        companies: {PRR: {par: 100, price: 100, cash: 500, stations: [H12], trains: [3]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 90}}

  half-dividends:
    position: *earning
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 50}}
      - {do: payout, amount: 30, expect: {A.cash: 118, PRR.cash: 520, PRR.price: 100}}

  double-jump:
    position:
      <<: *earning
      companies: {PRR: {par: 100, cell: [8, 2], stations: [H12], trains: [3]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 50, PRR.price: 20}}
      - {do: payout, expect: {PRR.price: 40}}

  more-trains:
    position:
      <<: *running
      phase: 6
      companies: {PRR: {par: 100, price: 100, cash: 1000, stations: [H12], trains: [5]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: D, trade_in: 5, expect: {PRR.cash: 250}}

  free-towns:
    position:
      <<: *running
      tiles: {H10: [57, 1], H14: [9, 1], H16: [57, 1], H8: [8, 2], G7: [2, 5]}
      companies: {PRR: {par: 100, price: 100, cash: 500, stations: [H12, H10], trains: [2]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [H10, H12, H16]}], refused: at most 2}
      # Pittsburgh 20, Akron 10 and Cleveland 30.
      - {do: run, expect: {turn.revenue: 60, "count(turn.routes[0].stops)": 3}}

  last-run:
    position:
      <<: *earning
      depot: {3: 0}
      companies: {PRR: {par: 100, price: 100, cash: 500, stations: [H12], trains: [2, 2]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, expect: {game.phase: 4, PRR.trains: [2, 2, 4]}}
      - {skip_to: run, do: run, expect: {count(turn.routes): 2}}
      - {do: payout, expect: {PRR.trains: [4]}}

  face-value:
    position:
      <<: *running
      players: {A: {shares: {PRR: 60, NYC: 60}}}
      companies: {PRR: {par: 100, price: 100, cash: 500}, NYC: {par: 90, price: 90, trains: [2]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: NYC, price: 1, refused: at face value}
      - {do: buy_train, train: 2, source: NYC, price: 80, expect: {NYC.cash: 80}}

  exports:
    position: {<<: *running, depot: {2: 1}}
    moves:
      - {skip_to: game.round == stock, expect: {game.next_train: 3}}

  trains-first:
    position: {<<: *running, tiles: {H10: [57, 1]}}
    moves:
      - {do: buy_train, train: 2}
      - {skip_to: run, do: run, expect: {turn.revenue: 30, game.rounds(operating): 1}}

  no-bankruptcy:
    position:
      <<: *running
      phase: 5
      tiles: {H10: [57, 1]}
      players: {A: {cash: 0, shares: {PRR: 60}}}
      companies: {PRR: {par: 67, price: 67, cash: 0, stations: [H12]}}
    moves:
      - skip_to: game.round == stock or ending != None
        expect: {ending: None, count(PRR.trains): 0, A.percent(PRR): 60}

  svea-loans:
    position:
      start: or1
      players: {A: {shares: {orebro: 20}}}
      companies: {orebro: {par: 30, cash: 0, trains: [2], stations: [B7]}}
    moves:
      - {do: use, action: take_loan, expect: {orebro: {cash: 20, loans: 1}}}
      - {skip_to: game.rounds(operating) == 2 and step == repayment or game.rounds(operating) == 3, expect: {orebro.cash: 17}}

  svea-mergers:
    position:
      start: or1
      phase: 3
      players: {A: {cash: 0, shares: {orebro: 20, goteborg: 40}}}
      companies:
        orebro: {par: 40, cash: 60, trains: [2], stations: [B7]}
        goteborg: {par: 25, cash: 5, trains: [3], stations: [D3]}
    moves:
      - {do: use, action: take_over, target: goteborg, expect: {A.cash: 50, orebro: {cash: 15, trains: [2, 3]}, D3.tokens: [orebro]}}

  neutral-player:
    moves:
      - {skip_to: game.rounds(stock) == 2, expect: {orebro: {trains: [2, 2], cash: 10, president: None}}}

  small-bank:
    position: {start: operating_set, players: {A: {cash: 5990, cards: [CA]}, B: {cash: 0}}}
    moves:
      - {skip_to: game.round == stock or ending != None, expect: {ending: bank}}

  twelve-rounds:
    position: {<<: *running, rounds: {operating: 10}}
    moves:
      - {skip_to: game.rounds(operating) > 12 or ending != None, expect: {ending: time, game.rounds(operating): 12}}

  top-price:
    position:
      <<: *earning
      companies: {PRR: {par: 100, price: 275, cash: 500, stations: [H12], trains: [3]}}
    moves:
      - {skip_to: run, do: run}
      - {do: payout, expect: {PRR.price: 300, ending: None}}
      - {skip_to: game.rounds(operating) > 1 or ending != None, expect: {ending: top_price, game.rounds(operating): 1}}

  treasuries:
    position: *running
    moves:
      - {do: end_game, expect: {score(A): 1000, score(B): 100}}
