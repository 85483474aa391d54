format: 1
id: two-players
extends: 1846
name: 1846 for two
description: An open draft, five corporations, fewer trains, and an end soon after the last train is sold.
remove: [flows.draft.do, flows.remove_corporations.do, params.removable_companies, modifiers.fewer_trains]

players: {min: 2, max: 2}
bank: 7000
starting_cash: {2: 600}
cert_limit: {2: 19}

trains:
  2: {count: 7}
  4: {count: 5}
  5: {count: 3}
  6: {count: 4}

params:
  northern_companies: {type: "list[Company]", value: [ERIE, GT, NYC, PRR]}
  southern_companies: {type: "list[Company]", value: [B&O, C&O, IC]}

vars:
  second_hex: {of: company, type: Hex}
  left_at_the_start: {type: "list[Company]"}
  trains_sold_out: {type: bool}

companies:
  PRR: {vars: {second_hex: E11}}
  NYC: {vars: {second_hex: E17}}
  B&O: {vars: {second_hex: H12}}
  C&O: {vars: {second_hex: H12}}
  GT: {vars: {second_hex: D14}}
  IC: {vars: {second_hex: G7}}

values:
  bank_size: game.printed_bank
  privates_kept: 2
  lower_limits: "[16]"
  hold_limit: 70

flows:
  main:
    do:
      - {id: set_up, before: auction, call: set_up}
      - id: auction
        text: While private companies are unsold after a draft, two operating rounds are played and the draft starts again.
        while: count(deck.cards) > 0
        do:
          - call: draft
          - {if: count(deck.cards) > 0, call: operating_set, text: They are skipped once all are sold.}

  set_up:
    name: Set-up
    do:
      - {id: privates, call: remove_privates}
      - {id: companies, call: remove_corporations}

  remove_privates:
    text: >-
      Private companies leave the game at random, until each of two groups has two. One group is {track_privates}. The
      other is {other_privates}.

  remove_corporations:
    text: >-
      One of {northern_companies} leaves the game at random. So does one of {southern_companies}. Each leaves a station in
      its home city, as a rival to all. If the Erie has left, it gets a second station in Erie.
    do:
      - {call: thin_out_corporations, args: {group: northern_companies, number: 1}}
      - {call: thin_out_corporations, args: {group: southern_companies, number: 1}}
      - set: {game.left_at_the_start: "[c for c in companies if c.closed]"}
      - {if: ERIE.closed, put_token: {company: ERIE, city: "D20.cities[0]"}}

  draft:
    do:
      - id: picks
        text: >-
          The second seat starts, and may not pass in the game's first turn. In turn, each player buys a private company or
          passes, until both pass in a row. If only one is left, each pass makes it {markdown} cheaper instead. Once only
          its debt is left to pay, or nothing, the next player must take it.
        call: draft_with_passes
        args: {order: reversed(players), lots: deck.cards}

modifiers:
  fewer_corporations:
    text: With four corporations or fewer left, the certificate limit is 16.
  only_train_stays:
    text: Once the bank has no train, a corporation's only train cannot be bought.
    forbid: buy_train
    if: count(game.bank_trains) == 0 and count(source.trains) == 1
    because: The bank has no train, so {source} keeps its only one.

triggers:
  second_station:
    text: >-
      Any other corporation that left at the start gets a second station when a city turns green: PRR in Fort Wayne, NYC in
      Cleveland, B&O or C&O in Cincinnati, GT in Toledo, and IC in Terre Haute.
    when: tile_laid
    if: e.tile.color == green
    do:
      - each: company
        in: "[c for c in game.left_at_the_start if c.second_hex == e.hex]"
        do:
          - put_token: {company: company, city: "e.hex.cities[0]", forced: true}
  last_train:
    when: train_moved
    if: count(game.bank_trains) == 0
    do:
      - set: {game.trains_sold_out: true}
  last_set:
    topic: End of the game
    text: The stock round after the bank's last train is sold is the last.
    when: round_started
    if: e.round == stock and game.trains_sold_out
    do:
      - end_game: final_train
  bank_comes_first:
    topic: End of the game
    text: If the bank breaks in the last rounds, that is what ends the game.
    when: bank_broke
    do:
      - cancel_ending: final_train

endings:
  final_train:
    text: Once the depot and the pool have no train, the set of operating rounds is finished. One more stock round and set follow.
    after: operating_set
