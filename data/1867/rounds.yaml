values:
  third_round_follows: {type: bool, base: final_phase in game.endings, text: Whether a set has a third operating round.}
  asked_before_interest:
    text: Whether a company is asked about private companies before its interest, and not only after its trains.
    args: {company: Company}
    type: bool
    base: company.loans > 0
  phase_change_waits: {type: bool, base: false, text: Whether the choices and discards of a new phase are put off.}

flows:
  auction:
    do:
      - id: two_players
        text: With two players, two private companies are drawn at random and leave the game.
        if: count(players) == 2
        then:
          - draw: {name: shuffled, from: cards, count: count(cards)}
          - close: "shuffled[:2]"
      - id: bidding
        text: >-
          The private companies are sold one at a time, cheapest first, and each opens at two thirds of its face value.
          From the player with the priority deal, each bids or passes. Once somebody has bid, the others in seat order
          raise by a multiple of {bid_step} or drop out, and the last one left pays the bank. If nobody bids, the price
          falls by {bid_step} each time that all pass, and the first to bid buys; at nothing, the first player must take
          it. The priority deal goes to the player after each winner.
        call: auction_cards
        args: {lots: deck.cards}

  operating_set:
    do:
      - id: export
        after: operating
        text: As each operating round ends in phases 4 to 7, the next new train leaves the game, as if it were bought.
        if: 4 <= game.phase <= 7
        give: {item: game.next_train, to: removed}
      - id: mergers
        after: export
        text: Merger rounds are played only in phases 3 to 7.
        if: 3 <= game.phase <= 7
        call: merger_round
      - id: third_round
        after: rounds
        text: Only the game's last set has a third operating round.
        if: third_round_follows
        call: operating

  operating:
    do:
      - {id: redeem, before: track, window: redeeming}
      - {id: privates, after: dividend, if: asked_before_interest(operator), window: before_interest}
      - {id: interest, after: privates, call: pay_interest, args: {company: operator}}
      - {id: repayment, after: interest, call: repay_loans, args: {company: operator}}
      - id: no_train
        after: trains
        if: count(operator.trains) == 0
        call: nationalize
        args: {company: operator}

  merger_round:
    do:
      - id: merger_turns
        text: In operating order, each minor may convert, lead a merger or pass. One that has passed can still be taken in.
        turns: "[c for c in market_order if is_minor(c)]"
        as: company
        do:
          - {id: merger, window: merger}

  check_trainless:
    do:
      - let: {trainless: "[c for c in operating_order if c != national and c.has_operated and count(c.trains) == 0]"}
      - each: company
        in: "[c for c in trainless if is_minor(c)]"
        do:
          - {call: nationalize, args: {company: company}}
      - set: {game.undecided: "[c for c in trainless if not is_minor(c)]"}

  after_phase_change:
    do:
      - each: company
        in: game.undecided
        do:
          - choose: {name: be_nationalized, by: company, from: [true, false]}
          - {if: be_nationalized, call: nationalize, args: {company: company}}
      - set: {game.undecided: []}
      - step: discard_train

  # What 1867 adds to the libraries' procedures.
  auction_company:
    do:
      - id: home
        before: bidding
        if: count(challengers) > 0
        call: place_minor_home
        args: {company: company, player: opener}
      # With nobody to bid against, the opener wins first and chooses the home then.
      - id: unopposed_home
        after: certificate
        if: count(company.stations) == 0
        call: place_minor_home
        args: {company: company, player: opener}
  absorb:
    do:
      - {id: loans, before: close, call: pass_on_loans, args: {company: company, heir: heir}}
  pay_interest:
    text: >-
      The company pays {loan_interest} for each loan that it had as the round began, taking more loans if it is short. If
      it still cannot pay, it pays nothing and is nationalized.
    do:
      - {id: default, call: nationalize, args: {company: company}}
  nationalize:
    text: >-
      It is nationalized. It repays what loans it can. Its price moves one cell left, and {default_moves} more for each loan
      that is left. The bank pays the players the new price for each of their shares, and takes its cash. Its trains and
      private companies leave the game. From its richest city down, {national} puts a token in place of each
      station, but only one to a hex. A minor is gone for good; a major can be started again.
    do:
      - {id: loans, before: price, call: repay_loans, args: {company: company}}

  place_minor_home:
    args: {company: Company, player: Player}
    text: The player who opens a minor's auction at once places its home station, in any city that is empty.
    do:
      - choose: {name: home, by: player, from: "[s for s in cities if s.free_slots == s.slots]"}
      - put_token: {company: company, city: home}

vars:
  undecided: {type: "list[Company]"}  # the majors that have yet to choose whether to be nationalized

triggers:
  phase_changed:
    text: >-
      As phases 4, 6 and 8 start, companies that have operated and have no train are checked. Such minors are nationalized
      at once, and such majors then choose whether to be, all in operating order. After that, in any new phase, companies
      over the train limit discard to the pool.
    when: phase_started
    if: not phase_change_waits
    do:
      - call: after_phase_change

endings:
  final_phase:
    text: >-
      When phase 8 starts, the set of operating rounds is finished. One more stock round follows, and then a last set of
      three operating rounds.
    when: round_started
    if: e.round == stock and game.phase == 8
    after: operating_set
  bank:
    text: >-
      If the bank breaks before phase 8, the game ends with that operating round, or with the next if it broke in another
      round. If phase 8 starts by then, the game goes on to its usual end.
    if: game.phase < 8
    after: operating
