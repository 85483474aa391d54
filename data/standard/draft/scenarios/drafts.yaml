format: 1
text: Played on 1889, with a draft of three of its private companies in place of the auction.
players: [A, B]
cases:
  picks-are-paid-for-at-the-end:
    rules:
      flows: {auction: {do: [{id: bidding, call: hidden_draft, args: {order: players, pile: "[TER, MF, ER]", hand_size: 2}}]}}
    moves:
      - {do: choose, choice: ER, refused: not among the choices}
      - {do: choose, choice: MF, expect: {A.cash: 420}}
      - {do: choose, choice: ER}
      - {do: pass}
      - {do: choose, choice: TER, expect: {A: {cash: 390, cards: [MF]}, B.cash: 370}}
  an-open-draft-stops-when-all-pass:
    rules:
      flows: {auction: {do: [{id: bidding, call: draft_with_passes, args: {order: players, lots: "[TER, MF, ER]"}}]}}
    moves:
      - {do: choose, choice: ER, expect: {A.cash: 380}}
      - {do: pass}
      - {do: pass, expect: {step: trading, MF.owner: deck}}
  each-takes-one:
    rules:
      flows: {auction: {do: [{id: bidding, call: open_draft, args: {order: players, lots: "[TER, MF, ER]"}}]}}
    moves:
      - {do: choose, choice: ER}
      - {do: choose, choice: MF, expect: {B.cash: 390, TER.owner: removed}}
