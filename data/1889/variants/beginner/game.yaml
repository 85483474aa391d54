format: 1
id: beginner
extends: 1889
description: No auction, private companies without powers, and a few more tiles.

remove:
  - cards.UTF
  - cards.TER.use
  - cards.MF.text
  - cards.MF.params
  - cards.MF.actions
  - cards.MF.modifiers
  - cards.ER.text
  - cards.ER.use
  - cards.ER.triggers
  - cards.SMR.use
  - cards.DR.use
  - phases.3.use
  - phases.4.use
  - actions.buy_private

cards:
  TER: {min_players: 5}
  MF: {price: 40, income: 15, min_players: 6}
  ER: {income: 15, min_players: 3}
  SMR: {price: 60, income: 20, min_players: 4}
  DR: {income: 20}
  SIR: {price: 90, income: 25, min_players: 2}

tiles:
  Beg6: {like: 6, count: 2}
  Beg7: {like: 7, count: 1}
  Beg8: {like: 8, count: 1}
  Beg9: {like: 9, count: 1}
  Beg23: {like: 23, count: 1}
  Beg24: {like: 24, count: 1}

flows:
  main:
    do:
      - id: auction
        call: deal
  deal:
    name: Deal
    do:
      - draw: {name: dealt, from: cards, count: count(players)}
      - each: player
        in: players
        do:
          - let: {card: "dealt[player.seat - 1]"}
          - pay: {from: player, to: bank, amount: card.price}
          - give: {item: card, to: player}
