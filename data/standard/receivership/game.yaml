format: 1
id: receivership
extends: standard/classic
name: Receivership
description: A bankrupt player leaves the game, which goes on. A company that is left with no president runs by itself.
remove: [endings.bankrupt]

vars:
  president_failed: {type: bool, reset: turn}

values:
  in_receivership:
    text: Whether a company's president's certificate is in the pool.
    args: {company: Company}
    type: bool
    base: company.parred and company.president == None
  receiver:
    text: The player who finds the routes of a company in receivership.
    type: Player
    base: null
  one_player_left:
    text: Whether all players but one are bankrupt.
    type: bool
    base: count(p for p in players if not p.bankrupt) <= 1

modifiers:
  # With nobody to decide for it, a company skips each step of its turn and withholds.
  only_runs:
    topic: Receivership
    text: A company in receivership keeps its turn, but only runs its trains and withholds.
    value: controller
    if: in_receivership(company) and company != operator
    set: receiver
  the_receiver:
    topic: Receivership
    text: The player with the priority deal, or the next who is not bankrupt, finds the routes of a company in receivership.
    assumed: The rules leave open who finds the routes of a company in receivership.
    value: receiver
    set: "[p for p in game.priority.onward if not p.bankrupt][0]"
  presidency_in_the_pool:
    text: Only a bankruptcy puts a president's certificate in the pool.
    value: may_hold_presidency
    set: holder.is_player or holder == pool
  bankrupts_score_nothing: {value: score, if: player.bankrupt, final: 0}
  receivers_buy_no_privates:
    topic: Receivership
    text: A company in receivership buys no private company.
    value: privates_for_sale
    if: in_receivership(operator)
    final: false
  receivers_lay_no_track:
    topic: Receivership
    text: A company in receivership lays no track.
    forbid: lay_tile
    if: in_receivership(company)
    because: "{company} is in receivership."
  receivers_shares_stay:
    topic: Receivership
    text: The shares of a company in receivership cannot be sold.
    forbid: sell_shares
    if: in_receivership(company)
    because: "{company} is in receivership."
  receivers_trains_stay:
    topic: Receivership
    text: The trains of a company in receivership cannot be bought.
    forbid: buy_train
    if: in_receivership(source.company)
    because: "{source} is in receivership."

triggers:
  bankrupts_cash:
    topic: Receivership
    text: A bankrupt player's cash goes to the company that needed the train.
    when: paid
    if: e.reason == "bankruptcy"
    do:
      - pay: {from: bank, to: operator, amount: e.amount, reason: bankruptcy_proceeds}
  bankruptcy:
    topic: Receivership
    text: >-
      A bankrupt player is out of the game, and their private companies close. The shares that they could not sell go to
      the pool at their price, whatever its limit, and the company that needed the train gets that money. Where nobody else
      holds enough to be president, a company goes into receivership.
    when: bankrupt
    do:
      - set: {game.president_failed: true}
      - close: e.player.cards
      - close: "[c for c in companies if c.president == e.player and not c.parred]"
      - each: company
        in: "[c for c in market_order if e.player.percent(c) > 0]"
        do:
          - pay: {from: bank, to: e.company, amount: e.player.shares(company) * company.price, reason: share_sale}
          # The president's certificate goes first, so that nobody takes over halfway.
          - give: {item: "[s for s in e.player.certificates(company) if s.is_president]", to: pool}
          - give: {item: e.player.certificates(company), to: pool}
          - call: end_receivership
            args: {company: company, player: "sorted(e.player.onward, key=lambda p: -p.percent(company))[0]"}
  priority_passes_on:
    topic: Receivership
    text: The priority deal passes over a bankrupt player.
    when: round_ended
    if: e.round == stock and game.priority.bankrupt
    do:
      - set_priority: receiver
  new_president:
    topic: Receivership
    text: The first player to hold as much as the president's certificate takes it from the pool, in exchange for those shares.
    when: shares_moved
    if: e.target.is_player and in_receivership(e.company)
    do:
      - {call: end_receivership, args: {company: e.company, player: e.target.player}}

actions:
  buy_presidency:
    topic: Receivership
    name: Buy a presidency from the pool
    text: >-
      A player who is one share short of a president's certificate in the pool may pay for one share, and exchange their
      shares for it. This is the turn's purchase.
    at: trading
    counts_as: purchase
    args:
      company: >-
        [c for c in market_order if in_receivership(c) and c.price <= actor.cash
        and any(s.is_president and s.percent == actor.percent(c) + 100 / c.share_count for s in pool.certificates(c))]
    do:
      - let: {handed_in: actor.certificates(company)}
      - pay: {from: actor, to: bank, amount: company.price}
      - give: {item: "[s for s in pool.certificates(company) if s.is_president]", to: actor}
      - give: {item: handed_in, to: pool}

flows:
  operating:
    do:
      - {id: run, step: run, with: {controller: receiver if in_receivership(company) else company.president}}
      - id: second_fall
        after: dividend
        topic: Receivership
        text: A company in receivership that has no train moves a second cell left after its dividend step.
        if: in_receivership(operator) and count(operator.trains) == 0
        move_price: {company: operator, left: 1}
      - id: after_bankruptcy
        after: trains
        topic: Receivership
        call: buy_after_bankruptcy

  buy_after_bankruptcy:
    text: >-
      After a bankruptcy a new president must still buy the train. A company in receivership with no train buys the
      cheapest in the bank, if it can pay for that.
    do:
      - while: game.president_failed
        do:
          - set: {game.president_failed: false}
          - step: buy_train
      - return: not in_receivership(operator) or count(operator.trains) > 0
      - let: {cheapest: "sorted(game.bank_trains, key=lambda t: t.price)[0]"}
      - return: cheapest == None or cheapest.price > operator.cash
      - step: buy_train
        times: 1
        auto: true
        where: train == cheapest and source == (depot if cheapest.front == game.next_train else pool)
        with: {controller: receiver, must_own_train: false, waits: false}

  end_receivership:
    args: {company: Company, player: Player}
    do:
      - let: {presidency: "[s for s in pool.certificates(company) if s.is_president][0]"}
      - return: presidency == None or player.percent(company) < presidency.percent
      - let: {handed_in: "player.certificates(company)[:presidency.percent * company.share_count / 100]"}
      - give: {item: presidency, to: player}
      - give: {item: handed_in, to: pool}

endings:
  bankrupt:
    text: The game ends at once when all players but one are bankrupt.
    when: bankrupt
    if: one_player_left
