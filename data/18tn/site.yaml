site:
  title: 18TN
  options: {triple_yellow_first_or: three-first-tiles}
  trains: {3': 3b, 6': 6b}
  position_vars: {civil_war: at_war}
  habits:
    modifiers:
      # The site has the only train run, and then takes its revenue away.
      run_at_war: {value: running_trains, final: company.trains}
      no_last_chance: {value: skips, if: step == closing and game.rounds(operating) == 1, set: true}
