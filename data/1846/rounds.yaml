params:
  track_privates: {type: "list[Card]", value: [LSL, MC, O&I, LM]}
  other_privates: {type: "list[Card]", value: [SC, MPC, TBC, BT]}
  removable_companies: {type: "list[Company]", value: [C&O, ERIE, PRR]}
  kept_companies: {type: "list[Company]", value: []}
  last_stock_round: 100

vars:
  first_round_over: {type: bool}

values:
  bank_size: 6500 if count(players) == 3 else 7500 if count(players) == 4 else game.printed_bank
  train_supply: train.printed_count - (0 if train == 6 else 5 - count(players))
  privates_removed: {base: 6 - count(players), text: How many private companies of each group leave the game at the start.}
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
        text: Shuffle the private companies and one blank card for each player into a pile.
        draw: {name: shuffled, from: cards + blanks.cards, count: count(cards + blanks.cards), secret: true}
      - {id: privates, call: remove_privates}
      - id: companies
        text: With four players one of {removable_companies} leaves the game at random, and with three players two do.
        call: remove_companies
        args: {group: removable_companies, number: 5 - count(players)}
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
      Some private companies leave the game at random, from each of two groups: {track_privates}; and {other_privates}.
    do:
      - draw: {name: first_group, from: track_privates, count: count(track_privates)}
      - draw: {name: second_group, from: other_privates, count: count(other_privates)}
      - close: first_group[:privates_removed] + second_group[:privates_removed]

  remove_companies:
    args: {group: "list[Company]", number: number}
    text: A corporation that leaves the game at the start keeps a station in its home city, as a rival to all.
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
  rising_first_round:
    text: In the first operating round after the first stock round, the corporations go by rising price.
    value: operating_order
    if: game.round == operating and not game.first_round_over
    final: >-
      [c for c in companies if is_minor(c) and c.floated] + sorted(market_order, key=lambda c: c.price)

triggers:
  independents:
    text: Each independent starts with its station on the map, and a 2-train from the depot.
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
  last_player:
    text: After a bankruptcy, see whether the game is over.
    when: bankrupt
    if: not endings_wait
    do: [{call: close_and_end}]
  last_private:
    text: After a phase starts, see whether the game is over.
    when: phase_started
    if: not endings_wait
    do: [{call: close_and_end}]

endings:
  all_closed: {text: "The game ends at once when every corporation, founded or not, and every private company has closed."}
  stalled:
    text: A game in which nobody can do anything runs on, and is scored when stock round {last_stock_round} ends.
    when: round_ended
    if: e.round == stock and e.number == last_stock_round
