format: 1
id: auctions
name: Auctions
description: Open auctions for one card or one company at a time, with rising bids or a falling price.

params:
  bid_step: {type: money, value: 5, text: "The least raise, and what a falling price falls by."}
  least_company_bid: {type: money, value: 100, text: The least bid for a company.}

# While an auction is under way, these say what is sold and how the bidding stands.
vars:
  card_on_sale: {type: Card}
  company_on_sale: {type: Company}
  best_bid: {type: money}
  best_bidder: {type: Player}
  bidders: {type: "list[Player]"}

values:
  opening_price: {args: {card: Card}, type: money, base: card.price, text: The least first bid for a card.}
  may_be_auctioned:
    text: Whether a company that has not been started may be put up for auction.
    args: {company: Company}
    type: bool
    base: true
  auction_par:
    text: The price of a company that is won with this bid.
    args: {company: Company, bid: money}
    type: money
    base: price_at_most(bid * 100 / (ipo.certificates(company)[0].percent * company.share_count), par)
  has_certificate_room:
    text: Whether a player may bid for a company.
    args: {player: Player}
    type: bool
    base: player.certificate_count < cert_limit(player)
  challengers:
    text: The players who may still beat the best bid, in seat order after its bidder.
    type: "list[Player]"
    base: "[p for p in game.best_bidder.onward[1:] if p in game.bidders and p.cash >= game.best_bid + bid_step]"

flows:
  first_bid:
    args: {asked: "list[Player]", price: money}
    text: The players who can pay the price are asked in turn, until one of them bids.
    do:
      - set: {game.best_bid: 0, game.best_bidder: null, game.bidders: "[p for p in asked if p.cash >= price]"}
      - each: bidder
        in: game.bidders
        do:
          - choose: {name: bid, by: bidder, min: price, max: bidder.cash, step: bid_step, optional: true}
          - {if: bid > 0, set: {game.best_bid: bid, game.best_bidder: bidder}}
          - return: bid > 0

  rising_bids:
    text: In seat order, each player raises by a multiple of {bid_step} or drops out, until only one is left.
    do:
      - while: count(challengers) > 0
        do:
          - let: {bidder: "challengers[0]"}
          - choose: {name: bid, by: bidder, min: game.best_bid + bid_step, max: bidder.cash, step: bid_step, optional: true}
          - if: bid > 0
            then:
              - set: {game.best_bid: bid, game.best_bidder: bidder}
            else:
              - set: {game.bidders: "[p for p in game.bidders if p != bidder]"}

  falling_price:
    args: {opener: Player, price: money}
    text: The price falls by {bid_step} each time that all pass, and the first to bid buys. At nothing, the opener must take it.
    do:
      - each: fall
        in: range(0, price, bid_step)
        do:
          # After the first fall, only those are asked who have just passed. Later, all who can pay are.
          - call: first_bid
            args: {asked: game.bidders if fall == 0 and count(game.bidders) > 0 else opener.onward, price: price - fall}
          - return: game.best_bidder != None
      - set: {game.best_bid: 0, game.best_bidder: opener}

  sell_card:
    text: The best bidder pays the bank and takes the card.
    do:
      - let: {card: game.card_on_sale, winner: game.best_bidder}
      - pay: {from: winner, to: bank, amount: game.best_bid, reason: auction}
      - set: {game.card_on_sale: null, game.best_bid: 0, game.best_bidder: null, game.bidders: []}
      - give: {item: card, to: winner}

  auction_cards:
    args: {lots: "list[Card]"}
    text: >-
      The cards are sold one at a time. From the player with the priority deal, each bids at least the opening price or
      passes. Once somebody has bid, the others in seat order raise by a multiple of {bid_step} or drop out, and the
      last one left pays the bank. If nobody bids, the price falls by {bid_step} each time that all pass, and the first
      to bid buys; at nothing, the first player must take it. The priority deal goes to the player after each winner.
    do:
      - each: card
        in: lots
        do:
          - set: {game.card_on_sale: card}
          - {id: opening, call: first_bid, args: {asked: game.priority.onward, price: opening_price(card)}}
          - id: bidding
            if: game.best_bidder != None
            then:
              - call: rising_bids
            else:
              - {call: falling_price, args: {opener: game.priority, price: opening_price(card) - bid_step}}
          - {id: priority, set_priority: game.best_bidder.next}
          - {id: sale, call: sell_card}

  auction_company:
    args: {company: Company, opener: Player, bid: money}
    do:
      - set:
          game.company_on_sale: company
          game.best_bid: bid
          game.best_bidder: opener
          game.bidders: "[p for p in players if has_certificate_room(p)]"
      - {id: bidding, call: rising_bids}
      - let: {winner: game.best_bidder, price: game.best_bid}
      - set: {game.company_on_sale: null, game.best_bid: 0, game.best_bidder: null, game.bidders: []}
      - {id: payment, pay: {from: winner, to: company, amount: price, reason: auction}}
      - {id: price, set_price: {company: company, price: "auction_par(company, price)"}}
      - {id: certificate, give: {item: "ipo.certificates(company)[0]", to: winner}}
      - {id: turn, hand_turn: winner}

templates:
  company_auctions:
    of: game
    actions:
      start_auction:
        name: Put a company up for auction
        text: >-
          As a turn's purchase, a player may put a company up for auction by bidding at least {least_company_bid}. In seat
          order, the others raise by a multiple of {bid_step} or drop out. A player at the certificate limit may not bid.
          The winner pays the whole bid into the company, and takes its president's certificate. Its price is the highest
          par price at which the bid would pay for that. The next turn goes to the player after the winner.
        at: trading
        counts_as: purchase
        if: has_certificate_room(actor.player)
        because: "{actor} is at the certificate limit."
        args:
          company: "[c for c in companies if not c.parred and not c.closed and may_be_auctioned(c)]"
          bid: {min: least_company_bid, max: actor.cash, step: bid_step}
        do:
          - commit: true
          - {call: auction_company, args: {company: company, opener: actor.player, bid: bid}}

  card_auctions:
    of: game
    actions:
      start_card_auction:
        name: Put a card up for auction
        text: >-
          As a turn's purchase, a player may put an unsold card up for auction by bidding at least its opening price.
          In seat order, the others raise by a multiple of {bid_step} or drop out. The winner pays the bank, and the next
          turn goes to the player after the winner.
        at: trading
        counts_as: purchase
        args:
          card: deck.cards
          bid: {min: opening_price(card), max: actor.cash, step: bid_step}
        do:
          - commit: true
          - set: {game.card_on_sale: card, game.best_bid: bid, game.best_bidder: actor.player, game.bidders: players}
          - call: rising_bids
          - hand_turn: game.best_bidder
          - call: sell_card
