format: 1
text: From Chattanooga, one route earns $60 and the other $40.
players: 3
position:
  start: turns
  phase: 3½
  tiles: {I16: [9, 2], H13: [8, 2], G12: [57, 2]}
  players: {A: {shares: {NC&StL: 60}}}
  companies: {NC&StL: {par: 90, cash: 0, trains: [2, 2], stations: [H15]}}
  vars: {NC&StL.at_war: true}
cases:
  it-breaks-out-for-companies-with-trains:
    position:
      phase: 3
      depot: {3: 0}
      players: {B: {shares: {TC: 60, SR: 60}}}
      companies: {NC&StL: {cash: 180, trains: []}, TC: {par: 70, trains: [2]}, SR: {par: 65}}
      vars: {NC&StL.at_war: false}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3b, expect: {NC&StL.at_war: true, TC.at_war: true, SR.at_war: false}}
  the-poorest-route-is-lost:
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [H15, J17]}, {train: 2, stops: [H15, G12]}], expect: {turn.revenue: 60}}
      - {do: withhold, expect: {NC&StL: {cash: 60, at_war: false}}}
  an-idle-train-goes-to-war-instead:
    position: {companies: {NC&StL: {trains: [2, 2, 2]}}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 100}}
  an-only-train-earns-nothing-and-the-price-stays:
    position: {companies: {NC&StL: {cash: 200, trains: [2]}}}
    moves:
      - {do: pass}
      - {do: pass, expect: {step: buy_train, NC&StL: {price: 90, cash: 200, at_war: false}}}
      - {do: payout, refused: cannot pay a dividend now}
  the-site-has-it-run:
    position: {on_site: true, companies: {NC&StL: {cash: 200, trains: [2]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [H15, J17]}], expect: {step: buy_train, NC&StL: {price: 90, cash: 200}}}
  with-no-train-the-price-falls:
    position: {companies: {NC&StL: {trains: []}}}
    moves:
      - {skip_to: buy_train, expect: {NC&StL: {price: 80, at_war: false}}}
