format: 1
id: 1861
extends: 1867/grid-market
remove:
  - companies
  - cards
  - tiles
  - trains.8.trade_in
  - trains.2+2.trade_in
  - trains.5+5E.trade_in
  - phases.3.triggers
  - flows.operating_set.export
  - flows.auction_company.unopposed_home
  - flows.place_minor_home
  - flows.national_turn.track
  - modifiers.minors_need_a_home
  - modifiers.idle_national
  - modifiers.no_early_trade_in
  - triggers.set_up
  - templates.national_operates.modifiers.capital
  - site.options
  - site.habits.modifiers.national_income
  - site.habits.modifiers.trade_in_waits
  - site.habits.modifiers.long_set
  - site.habits.modifiers.export_waits
  - site.habits.triggers.after_export
  - site.habits.triggers.after_export_and_income
  - site.habits.triggers.broke_between_sets
  - site.habits.triggers.broke_before_the_set
  - site.habits.triggers.no_further_set
  - site.habits.vars.broke_between_sets
  - site.habits.vars.broke_before_the_set
name: 1861
description: >-
  The railways of the Russian Empire. Minors are auctioned, borrow, and then merge into majors or fall to a state railway
  that runs trains of its own.
notice: >-
  Unofficial. 1861 belongs to its designer and publishers. The figures and rules are those played on 18xx.games,
  which may differ from the printed rulebook.

currency: "₽{amount}"
