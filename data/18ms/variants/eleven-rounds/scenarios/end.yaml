format: 1
players: 2
position: {start: stock}
moves:
  - {skip_to: step == None, expect: {ending: fixed_round, game.rounds(operating): 11}}
