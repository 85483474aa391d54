format: 1
text: Played on 1889, where TR in Kouchi reaches KO in Nangoku.
players: 3
position:
  start: turns
  tiles: {G10: [58, 0], G12: [57, 0]}
  players: {A: {cash: 0, shares: {TR: 50, KO: 50}}, B: {cash: 0, shares: {KO: 10}}}
  companies:
    TR: {par: 100, cash: 500, trains: [2], stations: [F9]}
    KO: {par: 65, cash: 30, trains: [2], stations: [G12]}
cases:
  a-takeover:
    rules: &takeovers {use: {takeovers: {first_phase: 2}}}
    moves:
      - do: use
        action: take_over
        target: KO
        expect: {KO.closed: true, A.cash: 325, B.cash: 65, TR: {cash: 140, trains: [2, 2], stations: [F9-0, G12-0]}}
  none-without-the-cash:
    rules: *takeovers
    position: {companies: {TR: {cash: 389}}}
    moves:
      - {do: use, action: take_over, target: KO, refused: nothing to choose}
  a-conversion:
    rules: &merger_round
      use: {conversions: {}, group_mergers: {}}
      params: {least_merger_price: 65, most_merger_price: 90}
      flows: {operating_set: {do: [{id: mergers, after: rounds, call: merger_round}]}}
    position: {start: mergers}
    moves:
      - {do: use, action: convert}
      - {do: choose, choice: SR, expect: {TR.closed: true, SR: {president: A, price: 100, trains: [2]}}}
  a-merger:
    rules: *merger_round
    position: {start: mergers, players: {B: {shares: {KO: 0}}}}
    moves:
      - {do: use, action: merge, partner: KO}
      - {do: choose, choice: UR, expect: {UR: {president: A, price: 90, cash: 530, stations: [F9-0, G12-0]}}}
  none-while-another-player-holds-a-share:
    rules: *merger_round
    position: {start: mergers}
    moves:
      - {do: use, action: merge, partner: KO, refused: nothing to choose}
