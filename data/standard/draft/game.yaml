format: 1
id: draft
name: Drafts
description: Players take turns to pick cards, in place of an auction.

params:
  markdown: {type: money, value: 10}

vars:
  draft_pile: {type: "list[Card]", visibility: hidden}
  drafted: {of: player, type: "list[Card]", visibility: owner}
  draft_passes: {type: number}
  marked_down: {of: card, type: money}

values:
  least_draft_price: {args: {card: Card}, base: 0, text: What a card costs in a draft on top of its face value. No pass lowers it.}
  draft_price:
    text: What a card costs in a draft.
    args: {card: Card}
    base: least_draft_price(card) + max(0, card.price - card.marked_down)

flows:
  open_draft:
    args: {order: "list[Player]", lots: "list[Card]"}
    text: In this order, each player must buy one of the cards that are left, at face value. The rest leave the game.
    do:
      - turns: order
        as: player
        do:
          - choose: {name: card, by: player, from: "[c for c in lots if c.owner == deck and c.price <= player.cash]"}
          - pay: {from: player, to: bank, amount: card.price, reason: draft}
          - give: {item: card, to: player}
      - close: "[c for c in lots if c.owner == deck]"

  # A pile's cards that belong to a named deck are blanks, by which a player declines the others.
  hidden_draft:
    args: {order: "list[Player]", pile: "list[Card]", hand_size: number}
    text: >-
      In this order, again and again, each player looks at the top cards of the pile, secretly keeps one, and shuffles the
      rest under the pile. The last card of the pile, unless it is a blank, lies face up and may be passed, which makes it
      {markdown} cheaper. At its least price it must be taken. Once only blanks are left, all show their cards and pay.
    do:
      - set: {game.draft_pile: pile}
      - turns: order
        as: player
        until: all(c.deck != None for c in game.draft_pile)
        do:
          - if: count(game.draft_pile) == 1
            then:
              - {call: offer_last_card, args: {player: player, last: "game.draft_pile[0]"}}
            else:
              - let: {hand: "game.draft_pile[:hand_size]"}
              - choose: {name: card, by: player, from: hand, secret: true}
              - draw: {name: shuffled, from: hand, count: count(hand), secret: true}
              - set:
                  player.drafted: player.drafted + [card]
                  game.draft_pile: game.draft_pile[hand_size:] + [c for c in shuffled if c != card]
      - close: "[c for c in pile if c.deck != None]"
      - {each: player, in: players, do: [{call: pay_for_draft, args: {player: player}}]}

  draft_with_passes:
    args: {order: "list[Player]", lots: "list[Card]"}
    text: >-
      In this order, again and again, each player buys one of the cards or passes. The game's first turn is no pass. This
      stops when all have passed in a row, unless only one card is left. Each pass then makes it {markdown} cheaper, and
      at its least price it must be taken.
    do:
      - set: {game.draft_pile: lots, game.draft_passes: 0}
      - turns: order
        as: player
        until: count(game.draft_pile) == 0 or game.draft_passes == count(order)
        do:
          - if: count(game.draft_pile) == 1
            then:
              - {call: offer_last_card, args: {player: player, last: "game.draft_pile[0]"}}
            else:
              - choose:
                  name: card
                  by: player
                  from: "[c for c in game.draft_pile if draft_price(c) <= player.cash]"
                  optional: any(c.held for c in cards)
              - if: card == None
                then:
                  - set: {game.draft_passes: game.draft_passes + 1}
                else:
                  - set: {game.draft_passes: 0}
                  - {call: keep_card, args: {player: player, card: card}}
          - {call: pay_for_draft, args: {player: player}}

  offer_last_card:
    args: {player: Player, last: Card}
    do:
      - if: draft_price(last) <= least_draft_price(last)
        then:
          - {call: keep_card, args: {player: player, card: last}}
          - return: true
      - choose: {name: card, by: player, from: "[last]", optional: true}
      - if: card == None
        then:
          - set: {last.marked_down: last.marked_down + markdown}
        else:
          - {call: keep_card, args: {player: player, card: last}}

  keep_card:
    args: {player: Player, card: Card}
    do:
      - set:
          player.drafted: player.drafted + [card]
          game.draft_pile: "[c for c in game.draft_pile if c != card]"

  pay_for_draft:
    args: {player: Player}
    do:
      - each: card
        in: "[c for c in player.drafted if c.deck == None]"
        do:
          - pay: {from: player, to: bank, amount: draft_price(card), reason: draft}
          - give: {item: card, to: player}
      - set: {player.drafted: "[]"}
