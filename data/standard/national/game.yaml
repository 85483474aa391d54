format: 1
id: national
name: A national railway
description: A company that nobody owns. It takes over companies that fail, and may run trains by itself.

params:
  national: {type: Company, value: "companies[-1]", text: "The national railway. Unless a title names one, it is the last company."}
  national_capital: {type: money, value: 0, text: What the national railway starts with.}

values:
  nationalization_moves:
    text: How many cells a price moves left as its company is nationalized.
    args: {company: Company}
    base: 1
  national_inherits:
    text: Whether the national railway gets the cash, trains and private companies of a company that is nationalized.
    type: bool
    base: false
  may_start_again:
    text: Whether a company that has been nationalized can be started again.
    args: {company: Company}
    type: bool
    base: true
  national_runs_unasked: {type: bool, base: true, text: Whether the national railway runs its best routes unasked.}
  token_is_held_back:
    text: Whether the national railway holds back a token for a hex.
    args: {hex: Hex}
    type: bool
    base: false
  spare_national_tokens:
    text: How many tokens the national railway has that are not held back.
    base: national.tokens_left - count(h for h in hexes if token_is_held_back(h) and national not in h.tokens)

modifiers:
  national_has_no_shares:
    topic: The national railway
    text: Nobody owns the national railway, {national}, and it has no price.
    forbid: par
    if: company == national
    because: "{company} is the national railway, and has no shares."

flows:
  nationalize:
    name: Nationalization
    args: {company: Company}
    text: >-
      The company is nationalized. Its price moves one cell left, and the bank pays the players the new price for each of
      their shares. It closes, and can be started again. From its richest city down, {national} puts a token in place of
      each of its stations, but only one to a hex.
    do:
      - {id: price, move_price: {company: company, left: nationalization_moves(company)}}
      - id: assets
        if: national_inherits
        then:
          - pay: {from: company, to: national, amount: company.cash, reason: nationalization}
          - give: {item: company.trains, from: company, to: national}
          - give: {item: company.cards, to: national}
      - id: shareholders
        each: player
        in: players
        do:
          - pay: {from: bank, to: player, amount: player.shares(company) * company.price, reason: nationalization}
      # Of cities that are worth the same, the one that the map lists last comes first.
      - let: {places: "[[s for s in h.cities if company in s.tokens][0] for h in reversed(hexes) if company in h.tokens]"}
      - id: close
        if: may_start_again(company)
        then:
          - restart: company
        else:
          - close: company
      - id: stations
        each: city
        in: "sorted(places, key=lambda s: -s.printed_value(None))"
        do:
          - if: national not in city.hex.tokens and (spare_national_tokens > 0 or token_is_held_back(city.hex))
            then:
              - release: {hex: city.hex, company: national}
              - put_token: {company: national, city: city, forced: true}

  national_turn:
    do:
      - {id: home, step: home_token}
      - {id: track, step: lay_tile}
      - {id: run, step: run, auto: national_runs_unasked}
      - {id: dividend, step: dividend, auto: true}
      - id: first_train
        if: count(national.trains) == 0
        then:
          - let: {cheapest: "sorted(game.bank_trains, key=lambda t: t.price)[0]"}
          - let: {seller: pool if cheapest in pool.trains and cheapest != game.next_train else depot}
          - {step: buy_train, auto: true, times: 1, where: train == cheapest and source == seller}
      - id: more_trains
        while: >-
          game.next_train != None and national.cash >= game.next_train.price
          and count(national.trains) < train_limit(national)
        do:
          - pay: {from: national, to: bank, amount: game.next_train.price, reason: buy_train}
          - give: {item: game.next_train, to: national}

templates:
  national_holds_back:
    of: game
    params: {places: {type: "list[Hex]"}}
    modifiers:
      held_back:
        topic: The national railway
        text: "{national} holds back a token for each of these hexes, which can go nowhere else: {places}."
        value: token_is_held_back
        if: hex in places
        set: true

  national_operates:
    of: game
    modifiers:
      last_turn:
        text: The national railway, {national}, takes the last turn of each operating round.
        value: operating_order
        add: "[national]"
      capital:
        topic: The national railway
        text: The bank gives {national} {national_capital} to start with.
        value: float_capital
        if: company == national
        final: national_capital
      run_by_priority:
        topic: The national railway
        text: The player with the priority deal makes the moves of {national}.
        value: controller
        if: company == national
        final: game.priority
      keeps_revenue:
        topic: The national railway
        text: "{national} keeps all its revenue."
        value: payout_options
        if: company == national
        final: "[0]"
      needs_no_train:
        topic: The national railway
        text: Nobody helps {national} to pay for a train.
        value: must_own_train
        if: company == national
        final: false
      never_sold_out:
        topic: The national railway
        text: "{national} never counts as sold out."
        value: sold_out
        if: company == national
        final: false
      keeps_trains:
        topic: The national railway
        text: Nobody may buy a train from {national}.
        forbid: buy_train
        if: source == national
        because: The national railway does not sell its trains.
    triggers:
      start:
        topic: The national railway
        text: "{national} is in play from the start."
        when: game_started
        do:
          - float: national
      turn:
        topic: The national railway
        text: >-
          In its turn, {national} places its home station if it has none there, may lay track, runs its best routes and
          keeps the revenue. If it has no train, it buys the cheapest that the bank has, if it can. It then buys new
          trains, for as long as it has the cash and is under its limit.
        when: turn_started
        if: e.company == national
        do:
          - call: national_turn
          - end_turn: national
