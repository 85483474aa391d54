format: 1
players: 2
cases:
  the-last-seat-drafts-first:
    moves:
      - {by: A, do: choose, choice: AGS, refused: It is the turn of B}
      - {do: pass, refused: A choice must be made}
      - {by: B, do: choose, choice: MC, expect: {B.cash: 840}}
      - {by: A, do: choose, choice: AGS, expect: {BS.owner: removed, step: trading, deciding: A}}

  ten-operating-rounds:
    position: {start: stock}
    moves:
      - {skip_to: step == None, expect: {ending: fixed_round, game.rounds(operating): 10, game.next_train: 5}}

  trains-rust-by-the-round:
    position:
      start: turns
      phase: 3
      rounds: {operating: 4}
      players: {A: {shares: {IC: 60}}}
      companies: {IC: {par: 90, cash: 0, trains: [2+, 3+]}}
    moves:
      - {skip_to: game.rounds(operating) == 5, expect: {IC: {trains: [3+], cash: 20}, game.next_train: 3+}}
