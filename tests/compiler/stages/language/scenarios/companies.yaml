format: 1
players: 3
position:
  start: turns
  players: {A: {cash: 300, shares: {TR: 50}}, B: {cash: 200, shares: {IR: 60, TR: 10}}, C: {cash: 100}}
  companies:
    TR: {par: 100, cash: 200, stations: [F9], trains: [2], cards: [SMR]}
    IR: {par: 90, cash: 50, stations: [E2], trains: [2]}
cases:
  closing-in-its-own-turn:
    rules: {actions: {fold: {do: [{close: operator}]}}}
    moves:
      - do: use
        action: fold
        expect:
          operator: IR
          TR: {closed: true, cash: 0, trains: [], stations: [], price: 0, floated: false, president: null}
          SMR.owner: removed
          A.percent(TR): 0
      - {skip_to: trading, do: par, company: TR, price: 100, refused: has closed}

  closing-a-company-that-waits:
    rules: {actions: {fold: {do: [{close: IR}]}}}
    moves:
      - {do: use, action: fold, expect: {operator: TR, turn.waiting: []}}

  starting-again:
    rules:
      vars: {tally: {of: company, type: number}}
      actions: {fold: {do: [{set: {TR.tally: 3}}, {add_token: {company: TR}}, {restart: TR}]}}
    moves:
      - {do: use, action: fold, expect: {TR: {closed: false, tally: 0, tokens_left: 3}, ipo.percent(TR): 100}}
      - {skip_to: trading, do: par, company: TR, price: 65, expect: {TR.price: 65}}

  a-minor-without-a-home-or-a-price:
    rules:
      companies: {M: {name: Minor, home: none, shares: [100], share_count: 2, tokens: [0]}}
      values:
        operating_order: "[c for c in market_order if c.floated] + [c for c in [M] if c.floated and not c.parred]"
      actions:
        start:
          do:
            - give: {item: ipo.certificates(M), to: "players[2]"}
            - float: M
        list: {do: [{set_price: {company: M, price: "price_at_most(84, par)"}}]}
    moves:
      - {do: use, action: start, expect: {M: {floated: true, president: C, price: 0, home: null}, C.shares(M): 2}}
      - {skip_to: operator == M, expect: {deciding: M}}
      - {do: use, action: list, expect: {M: {price: 80, par: 80, row: 2, column: 3}, "M.price_after(2, 0)": 100}}

  a-ceiling-on-the-market:
    rules:
      values: {may_enter: column <= 3}
      actions: {rise: {do: [{move_price: {company: IR, right: 3}}]}}
    moves:
      - {do: use, action: rise, expect: {IR: {price: 100, row: 0, column: 3}}}

  a-company-without-a-president:
    rules:
      values:
        may_hold_presidency: holder.is_player or holder == pool
        controller: company.president if company.president != None else game.priority
      actions:
        ruin: {do: [{give: {item: IR.president.certificates(IR), to: pool}}, {eliminate: "players[1]"}]}
    moves:
      - {do: use, action: ruin, expect: {IR.president: null, pool.percent(IR): 60, B.bankrupt: true}}
      - {skip_to: operator == IR}
      - {by: C, do: pass, refused: It is the turn of}
      - {by: A, do: pass}

  five-shares-become-ten:
    position: {companies: {AR: {par: 70, certificates: [40, 20, 20, 20]}}, players: {C: {shares: {AR: 60}}}}
    rules:
      actions:
        convert: {do: [{reshape: {company: AR, percents: "[20] + [10 for n in range(8)]", keep_holders: true}}]}
    moves:
      - do: use
        action: convert
        expect: {C.percent(AR): 30, AR.president: C, ipo.percent(AR): 70, "ipo.certificates(AR)[-1].number": 8}

  only-a-president-drops-the-price:
    position: {start: stock, rounds: {stock: 1}, priority: B}
    rules: {values: {sale_moves: 1 if turn.seller_presided else 0}}
    moves:
      - {do: sell_shares, company: TR, shares: 1, expect: {TR.price: 100}}
      - {do: sell_shares, company: IR, shares: 2, expect: {IR.price: 80}}

  an-ending-is-called-off:
    rules:
      endings: {early: {after: operating}}
      actions:
        stop: {do: [{end_game: early}]}
        go_on: {do: [{cancel_ending: early}]}
    moves:
      - {do: use, action: stop, expect: {game.endings: [early]}}
      - {do: use, action: go_on}
      - {skip_to: trading, expect: {ending: null}}
