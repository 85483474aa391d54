use:
  national_operates: {}
  national_holds_back: {places: [E1, H8]}

params:
  national: RSR
  default_moves: 1
  closed_at_first: [E3, H6, I5, I9, J10]
  bonus_city: Q3
  capitals: [H8]

phases:
  6: {tiles: [yellow, green, brown, gray]}

values:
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
  first_minor:
    topic: Minor companies
    text: The first minor to be auctioned must be the Nikolaev Railway (N).
    value: may_be_auctioned
    if: company != N and not N.parred and not N.closed
    set: false
  national_phases:
    text: The national railway operates only in phases 4 to 7.
    value: operates
    if: company == national
    set: 4 <= game.phase <= 7
  national_loans:
    topic: The national railway
    text: The national railway may have 100 loans.
    value: loan_limit
    if: company == national
    set: 100
  national_trains:
    topic: The national railway
    text: The national railway has no train limit.
    value: train_limit
    if: company == national
    set: 99

triggers:
  # Until then each set has two operating rounds, so the first of a set has an odd number.
  early_end:
    topic: End of the game
    text: After a set in whose first round phase 8 has started, there is no stock round before the count.
    when: phase_started
    if: e.phase == 8 and game.rounds(operating) % 2 == 1
    do:
      - end_game: final_phase

flows:
  auction_company:
    do:
      - {id: home, step: home_token, for: company}

  national_turn:
    do:
      - {id: interest, after: dividend, call: pay_interest, args: {company: national}}
      - {id: repayment, after: interest, call: repay_loans, args: {company: national}}
      - {id: phase_change, after: more_trains, call: after_phase_change}
