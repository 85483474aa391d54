format: 1
id: draft
name: Drafts
description: Players take turns to pick cards, in place of an auction.

flows:
  open_draft:
    args: {order: "list[Player]", lots: "list[Card]"}
    text: In this order, each player must buy one of the cards that are left, at face value. The rest leave the game.
    do:
      - turns: order
        as: player
        do:
          - choose: {name: card, by: player, from: "[c for c in lots if c.owner == deck and c.price <= player.cash]"}
          - pay: {from: player, to: bank, amount: card.price}
          - give: {item: card, to: player}
      - close: "[c for c in lots if c.owner == deck]"
