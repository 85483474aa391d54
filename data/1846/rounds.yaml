params:
  track_privates: {type: "list[Card]", value: [LSL, MC, O&I, LM]}
  other_privates: {type: "list[Card]", value: [SC, MPC, TBC, BT]}
  removable_companies: {type: "list[Company]", value: [C&O, ERIE, PRR]}
  last_stock_round: 100

vars:
  first_round_over: {type: bool}

values:
  bank_size: 6500 if count(players) == 3 else 7500 if count(players) == 4 else game.printed_bank
  privates_kept: {base: count(players) - 2, text: How many private companies of each group stay in the game.}
  kept_privates: {type: "list[Card]", base: "[]", text: The private companies that never leave the game at the start.}
  kept_companies: {type: "list[Company]", base: "[]", text: The corporations that never leave the game at the start.}
  endings_wait: {type: bool, base: false, text: Whether closings and endings are put off.}
  all_closed:
    text: Whether every company and every private company has closed.
    type: bool
    base: all(c.closed for c in companies) and all(c.owner == removed for c in cards)

flows:
  main:
    do:
      - {id: auction, call: draft}

  draft:
    name: Draft
    round: draft
    do:
      - id: shuffle
        text: Shuffle the private companies and one blank card for each player into a face-down pile.
        draw: {name: shuffled, from: cards + blanks.cards, count: count(cards + blanks.cards), secret: true}
      - {id: privates, call: remove_privates}
      - {id: companies, call: remove_corporations}
      - id: picks
        text: >-
          From the last seat backwards, again and again, each player takes two more cards than there are players, secretly
          keeps one, and shuffles the rest under the pile. If the pile is just one private company, a player may pass it,
          and it gets {markdown} cheaper. Once only its debt is left to pay, or nothing, the next player must take it.
          When no private company is left, all show their cards and pay for them.
        call: hidden_draft
        args: {order: reversed(players), pile: "[c for c in shuffled if c.owner != removed]", hand_size: count(players) + 2}

  remove_privates:
    text: >-
      Private companies leave the game at random, until each of two groups has two fewer than there are players. One group
      is {track_privates}. The other is {other_privates}.
    do:
      - {call: thin_out_privates, args: {group: track_privates}}
      - {call: thin_out_privates, args: {group: other_privates}}

  thin_out_privates:
    args: {group: "list[Card]"}
    do:
      - draw: {name: drawn, from: "[c for c in group if c not in kept_privates]", count: count(group)}
      - close: drawn[:count(group) - privates_kept]

  remove_corporations:
    text: >-
      With four players one of {removable_companies} leaves the game at random, and with three players two do. Each leaves
      a station in its home city, as a rival to all.
    do:
      - {call: thin_out_corporations, args: {group: removable_companies, number: 5 - count(players)}}

  thin_out_corporations:
    args: {group: "list[Company]", number: number}
    do:
      - draw: {name: drawn, from: "[c for c in group if c not in kept_companies]", count: count(group)}
      - each: company
        in: drawn[:number]
        do:
          - close: company
          - put_token: {company: company, city: "company.home.cities[0]"}

  stock:
    do:
      - id: sold_out
        text: >-
          In operating order, a corporation that players hold whole moves one cell right, and one with a share in the pool
          moves one cell left.
        call: move_prices

  move_prices:
    do:
      - each: company
        in: market_order
        do:
          - {if: sold_out(company), move_price: {company: company, right: 1}}
          - {if: pool.percent(company) > 0, move_price: {company: company, left: 1}}

  operating:
    do:
      - id: steamboat
        after: income
        text: A player who owns the Steamboat Company may change its port and its company.
        if: SC.owner.is_player and count(operating_order) > 0
        window: steamboat
        by: SC.owner
      - {id: track, step: lay_tile, also: place_token}

  close_and_end:
    do:
      - close: "[c for c in market_order if close in c.zones]"
      - {if: one_player_left, end_game: bankrupt}
      - {if: all_closed, end_game: all_closed}

modifiers:
  fewer_trains:
    text: The table's trains are for five players. For each player fewer, leave out one 2-train, one 4-train and one 5-train.
    value: train_supply
    set: train.printed_count - (0 if train == 6 else 5 - count(players))
  rising_first_round:
    text: Only in the first operating round after the first stock round, the corporations go lowest price first.
    value: operating_order
    if: game.round == operating and not game.first_round_over
    final: >-
      [c for c in companies if is_minor(c) and c.floated] + sorted(market_order, key=lambda c: c.price)

triggers:
  independents:
    text: The two minors, Michigan Southern and Big 4, each start with a station on the map and a 2-train from the bank.
    when: game_started
    do:
      - each: company
        in: "[c for c in companies if is_minor(c)]"
        do:
          - {step: home_token, for: company}
          - give: {item: 2, to: company}
  first_round_over:
    when: round_ended
    if: e.round == operating and game.rounds(stock) > 0
    do:
      - set: {game.first_round_over: true}
  closing_price:
    text: >-
      A corporation whose price reaches 0 closes at once. Its shares are worth nothing, and all that it has leaves the game.
    when: price_moved
    if: close in e.company.zones and not endings_wait
    do: [{call: close_and_end}]

endings:
  bankrupt:
    text: The game ends at once when all players but one are bankrupt.
    if: one_player_left and not endings_wait
  all_closed: {text: "The game ends at once when every corporation, founded or not, and every private company has closed."}
  stalled:
    text: A game in which nobody can do anything runs on, and is scored when stock round {last_stock_round} ends.
    when: round_ended
    if: e.round == stock and e.number == last_stock_round
