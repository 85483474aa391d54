# The texts of 1867 and of the libraries, where 1861 changes what stands behind them.
modifiers:
  majors_need_a_home:
    text: A major cannot be started if there is no city for its home station.
  capital_bonus:
    text: A route that is paid for {bonus_city} and {capitals} earns {capital_bonus} more, which a 2+2 or 5+5E doubles.

triggers:
  major_home:
    text: >-
      A major that is started in a stock round at once places its home station in an empty city that is not reserved. Its
      hex must have no track, or track that leads to no stop.
  phase_changed:
    text: >-
      As phases 4, 6 and 8 start, companies that have operated and have no train are checked. Such minors are nationalized
      at once, and such majors then choose whether to be, all in operating order. After that, in any new phase, companies
      over the train limit discard to the pool. If {national} starts the phase, it first finishes buying.

flows:
  nationalize:
    text: >-
      It is nationalized. It repays what loans it can. Its price moves one cell left, and {default_moves} more for each loan
      that is left. The bank pays the players the new price for each of their shares. Its cash, trains and private
      companies go to {national}. From its richest city down, that puts a token in place of each station, but only one to
      a hex. A minor is gone for good; a major can be started again.

templates:
  company_auctions:
    actions:
      start_auction:
        text: >-
          As a turn's purchase in phases 2 to 4, a player may put a minor up for auction by bidding {least_company_bid} or
          more, and at once places its home station. N comes first, and the green minors wait for phase 3. In seat order,
          the others raise by a multiple of {bid_step} or drop out. A player at the certificate limit may not bid. The
          winner pays the whole bid into the minor. Its price is the highest par price that is not above half the bid, and
          {most_minor_par} at most. The next turn goes to the player after the winner.

  national_operates:
    triggers:
      turn:
        text: >-
          In its turn, {national} places its home station if it has none there, runs its trains and keeps the revenue. It
          pays interest and repays loans like any company. If it has no train, it buys the cheapest that the bank has, with
          loans if need be. It then buys new trains for as long as its cash covers them.

endings:
  final_phase:
    text: >-
      If phase 8 starts in the first operating round of a set, that set is the last, and has three rounds. If it starts in
      the second, one more stock round follows, and then a last set of three operating rounds.
