params:
  bids: {type: "list[number]", value: [0, 5, 10]}

vars:
  bid: {of: player, type: money, visibility: owner}

flows:
  auction:
    name: Opening
    do:
      - id: bidding
        text: Each player secretly bids 0, 5 or 10, and all pay their bids.
        call: sealed_bids
      - id: picks
        after: bidding
        text: >-
          From the highest bid down, each player must buy one private company at its price. Of equal bids, the earlier
          seat goes first.
        call: open_draft
        args: {order: "sorted(players, key=lambda p: -p.bid)", lots: cards}
      - {id: priority, after: picks, set_priority: TR.owner.player}

  sealed_bids:
    do:
      - each: player
        in: players
        do:
          - choose: {name: amount, by: player, from: bids, secret: true}
          - set: {player.bid: amount}
      - each: player
        in: players
        do:
          - pay: {from: player, to: bank, amount: player.bid, reason: auction}

  operating:
    do:
      - id: conversion
        before: track
        text: In phases 3 and 4, a five-share company that has operated may convert to ten shares.
        if: five_share(operator) and operator.operated and game.phase >= 3
        then:
          - choose: {name: converts, from: [true, false]}
          - {if: converts, call: convert, args: {company: operator, paid: true}}

  convert:
    args: {company: Company, paid: bool}
    text: >-
      Each certificate of the company is halved where it is, and five more of 10% go to the initial offering. If the
      company has floated, the bank pays it five times its share price.
    do:
      - reshape: {company: company, percents: [20, 10, 10, 10, 10, 10, 10, 10, 10], keep_holders: true}
      - if: paid and company.floated
        pay: {from: bank, to: company, amount: 5 * company.price}

triggers:
  homes:
    text: Every company's home station is on the map from the start.
    when: game_started
    do:
      - {each: company, in: companies, do: [{step: home_token, for: company}]}
  size:
    text: A player who founds a company in phase 4 chooses whether it has five shares or ten.
    when: parred
    if: game.phase == 4
    do:
      - choose: {name: size, by: e.company.president, from: [5, 10]}
      - {if: size == 10, call: convert, args: {company: e.company, paid: paid_for_ten_shares}}
