format: 1
players: [A, B, C]
cases:
  only-the-hand-can-be-kept:
    moves:
      - {draw: [michigan_southern, big_4, C&WI, MAIL, TBC, LSL, blank_1, blank_2, blank_3, MPC, SC, MC, O&I, BT, LM]}
      - {draw: [MC, O&I, LM, LSL]}
      - {draw: [SC, MPC, BT, TBC]}
      - {draw: [C&O, ERIE, PRR], expect: {deciding: C, MC.owner: removed, ERIE.closed: true, E21.tokens: [ERIE], MS.trains: [2]}}
      - {expect: {"D20.cities[0].open_to(GT)": true, "E11.cities[0].open_to(GT)": false}}
      - {do: choose, choice: LSL, refused: not among the choices}
      - {do: pass, refused: A choice must be made}
      - {do: choose, choice: MAIL}
      - {draw: [TBC, MAIL, big_4, C&WI, michigan_southern], expect: {deciding: B, C.cash: 400, MAIL.owner: deck}}
  an-independent-costs-its-debt-and-gets-its-face-value:
    position: {start: picks}
    rules:
      flows: {draft: {do: [{id: picks, call: hidden_draft, args: {order: reversed(players), pile: "[michigan_southern]", hand_size: 5}}]}}
    moves:
      - {do: pass}
      - {do: choose, choice: michigan_southern, expect: {B.cash: 270, MS: {cash: 60, president: B}, deciding: A}}
  the-last-card-is-forced-on-a-player-for-nothing:
    position: {start: picks}
    rules:
      flows: {draft: {do: [{id: picks, call: hidden_draft, args: {order: reversed(players), pile: "[SC]", hand_size: 5}}]}}
    moves:
      - {do: pass}
      - {do: pass}
      - {do: pass}
      - {do: pass, expect: {SC.owner: B, B.cash: 400}}
  the-second-editions-companies-stay:
    with: [second-edition-companies]
    moves:
      - expect: {BT.owner: deck, LM.owner: deck, "'C&O'.closed": false, ERIE.closed: true, PRR.closed: true, LSL.owner: removed}
  the-reservations-start-with-the-game:
    players: 5
    moves:
      - expect:
          E11.cities[0].open_to(NYC): false
          E11.cities[0].open_to(PRR): true
          D6.cities[3].open_to(NYC): false
