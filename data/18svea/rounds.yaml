vars:
  lots: {type: "list[Card]"}

flows:
  main:
    assumed: The summary fixes only four stock rounds, seven operating rounds and the auction after the third.
    do:
      - {id: deal, call: deal}
      - {id: sr1, call: stock}
      - {id: or1, call: operating}
      - {id: sr2, call: stock}
      - {id: or2, call: operating}
      - {id: or3, call: operating}
      - {id: auction, call: card_auction}
      - {id: sr3, call: stock}
      - {id: or4, call: operating}
      - {id: or5, call: operating}
      - {id: sr4, call: stock}
      - {id: or6, call: operating}
      - {id: or7, call: operating}
      - {id: end, end_game: last_round}

  deal:
    name: Deal
    do:
      - id: hands
        text: Shuffle the strategy cards, and deal out {dealt} of them evenly, for nothing. All cash is public.
        each: player
        in: players
        do:
          - draw: {name: hand, from: deck.cards, count: dealt // count(players)}
          - give: {item: hand, to: player}

  stock:
    name: Stock round
    round: stock
    do:
      - id: order
        text: Players act in order of initiative, highest first. It is the sum over a player's cards.
        let: {order: turn_order}
      - id: tax
        text: For each company, a player pays {tax_step} in tax for every share beyond {tax_free_shares}.
        assumed: The summary does not say what becomes of a player who cannot pay. They pay what they have.
        each: player
        in: order
        do:
          - {window: before_tax, by: player}
          - pay: {from: player, to: bank, amount: "sum(tax(player, c) for c in companies)", reason: tax}
      - id: trading
        text: >-
          In turn, sell any shares and then buy one. Buying the CEO share at a par price founds a company, which operates
          from the next operating round. The round ends when all pass in a row.
        assumed: The summary does not say when sales are allowed, or what a company's own shares cost. Always; the market price.
        step: trading
        order: order
      - {id: sold_out, call: raise_sold_out, text: A company with all its shares in players' hands rises one row.}

  operating:
    name: Operating round
    round: operating
    do:
      - {id: income, call: pay_income, text: Unflipped cards pay their income.}
      - id: turns
        text: Each company takes a turn, highest price first.
        operate: operating_order
        do:
          - {id: home, step: home_token}
          - {id: issue, step: issue, text: The company may sell its own shares to the pool. The bank pays.}
          - id: trains
            text: Buy trains. The company must own one when this step ends.
            assumed: The summary does not say whether companies trade trains. They do, at any price from 1.
            step: buy_train
          - id: track
            text: >-
              Lay one yellow tile or upgrade one. A city tile costs {city_tile_cost}, and crossing water costs what the
              map shows. In an upgrade, track joined at only one end may be redirected.
            assumed: Water is paid for by the lay that completes a connection over it.
            step: lay_tile
          - {id: station, step: place_token, text: The company may place its second station.}
          - {id: run, step: run, text: Run the trains.}
          - id: dividend
            text: >-
              Pay out and move one cell right, or two if the payout is at least twice the price. Or withhold and move one
              cell left.
            assumed: The summary does not say who earns on shares in the pool. Nobody does.
            step: dividend

  card_auction:
    name: Card auction
    round: auction
    assumed: The summary disagrees with itself about which cards are sold. Here all of them come back.
    do:
      - id: draw
        text: All cards come back, and {dealt} of them are drawn at random.
        draw: {name: drawn, from: cards, count: dealt}
      - {id: show, set: {game.lots: drawn}}
      - id: swaps
        each: player
        in: players
        do:
          - {window: lots_shown, by: player}
      - {id: recall, give: {item: cards, to: deck}}
      - {id: refresh, reset: cards}
      - id: bidding
        text: They are sold one at a time by sealed bid, paid to the bank. No player wins more than an even share.
        assumed: A tie goes to the earlier seat, and only the winner pays.
        each: lot
        in: game.lots
        do:
          - set: {lot.auctioned: true}
          - step: sealed_auction
            lot: lot
            bidders: "[p for p in players if count(p.cards) < dealt // count(players)]"
