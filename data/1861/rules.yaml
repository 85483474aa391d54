use:
  national_operates: {}

params:
  national: RSR
  national_keeps_tokens_for: [E1, H8]
  default_moves: 1
  closed_at_first: [E3, H6, I5, I9, J10]
  bonus_city: Q3
  capitals: [H8]

phases:
  6: {tiles: [yellow, green, brown, gray]}

values:
  may_be_auctioned:
    text: Whether a company that has not been started may be put up for auction.
    base: is_minor(company) and (game.phase >= 3 or green_minor not in company.tags) and (company == N or N.parred or N.closed)
  may_be_home:
    text: Whether a major may start in a city.
    base: city.free_slots == city.slots and city.open_to(company) and is_isolated(company, city.hex)
  national_inherits:
    text: Whether the national railway gets the cash, trains and private companies of a company that is nationalized.
    base: true
  national_runs_unasked: {base: false, text: Whether the national railway runs its best routes unasked.}
  phase_change_waits:
    text: Whether the choices and discards of a new phase wait until the buyer has finished buying.
    base: operator == national

modifiers:
  national_phases:
    text: The national railway operates only in phases 4 to 7.
    value: operates
    if: company == national
    set: 4 <= game.phase <= 7
  national_loans:
    text: The national railway may have 100 loans.
    value: loan_limit
    if: company == national
    set: 100
  national_trains:
    text: The national railway has no train limit.
    value: train_limit
    if: company == national
    set: 99
  capital_bonus:
    text: A route that is paid for {bonus_city} and {capitals} earns {capital_bonus} more, which a 2+2 or 5+5E doubles.

triggers:
  # Until then each set has two operating rounds, so the first of a set has an odd number.
  early_end:
    text: If phase 8 starts in the first operating round of a set, that set is the last, and has three rounds.
    when: phase_started
    if: e.phase == 8 and game.rounds(operating) % 2 == 1
    do:
      - end_game: final_phase
  major_home:
    text: >-
      A major that is started in a stock round at once places its home station in an empty city that is not reserved. Its
      hex must have no track, or track that leads to no stop.

flows:
  auction_company:
    do:
      - {id: home, step: home_token, for: company}

  nationalize:
    text: >-
      It is nationalized. It repays what loans it can. Its price moves one cell left, and {default_moves} more for each loan
      that is left. The bank pays the players the new price for each of their shares. Its cash, trains and private
      companies go to the national railway. From its richest city down, that puts a token in place of each station, but
      only one to a hex. A minor is gone for good; a major can be started again.

  national_turn:
    text: >-
      The national railway places its home station if it has none there, runs its trains and keeps the revenue. It pays
      interest and repays loans like any company. If it has no train, it buys the cheapest that the bank has, with loans
      if need be. It then buys new trains for as long as its cash covers them.
    do:
      - {id: interest, after: dividend, call: pay_interest, args: {company: national}}
      - {id: repayment, after: interest, call: repay_loans, args: {company: national}}
      - {id: phase_change, after: more_trains, call: after_phase_change}

endings:
  final_phase:
    text: >-
      If phase 8 starts in the first operating round of a set, that set is the last, and has three rounds. If it
      starts in the second, one more stock round follows, and then a last set of three operating rounds.
