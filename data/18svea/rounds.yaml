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
        let: {order: turn_order}
      - id: tax
        assumed: The summary does not say what becomes of a player who cannot pay. They pay what they have.
        each: player
        in: order
        do:
          - {window: before_tax, by: player}
          - pay: {from: player, to: bank, amount: "sum(tax(player, c) for c in companies)", reason: tax}
      - id: trading
        assumed: The summary does not say when sales are allowed, or what a company's own shares cost. Always; the market price.
        step: trading
        order: order
      - {id: sold_out, call: raise_sold_out}

  operating:
    name: Operating round
    round: operating
    do:
      - {id: income, call: pay_income}
      - id: turns
        operate: operating_order
        do:
          - {id: home, step: home_token}
          - {id: issue, step: issue}
          - id: trains
            assumed: The summary does not say whether companies trade trains. They do, at any price from 1.
            step: buy_train
          - id: track
            assumed: Water is paid for by the lay that completes a connection over it.
            step: lay_tile
          - {id: station, step: place_token}
          - {id: run, step: run}
          - id: dividend
            assumed: The summary does not say who earns on shares in the pool. Nobody does.
            step: dividend

  card_auction:
    name: Card auction
    round: auction
    assumed: The summary disagrees with itself about which cards are sold. Here all of them come back.
    do:
      - id: draw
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
        assumed: A tie goes to the earlier seat, and only the winner pays.
        each: lot
        in: game.lots
        do:
          - set: {lot.auctioned: true}
          - step: sealed_auction
            lot: lot
            bidders: "[p for p in players if count(p.cards) < dealt // count(players)]"
