format: 1
id: undealt-auction
extends: 18svea
description: The other reading of the auction. The cards that were not dealt are the ones sold.

flows:
  card_auction:
    assumed: The summary disagrees with itself about which cards are sold. Here it is those that were not dealt.
    do:
      - id: draw
        assumed: The summary does not say whether players keep their dealt cards in this reading. They do not.
        draw: {name: drawn, from: deck.cards, count: "min(dealt, count(deck.cards))"}
