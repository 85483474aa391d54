format: 1
text: Played on 1889, where the first seat is given KO as a minor.
players: 3
rules:
  companies:
    KO: {shares: [100], tokens: [0], use: minor}
  actions:
    absorb: {do: [{call: absorb_minor, args: {company: KO, buyer: actor.company}}]}
  triggers:
    start:
      when: round_started
      if: e.round == operating and e.number == 1
      do: [{call: start_minor, args: {company: KO, owner: "players[0]"}}]
position:
  start: operating_set
  tiles: {J5: [57, 1]}
  players: {A: {cash: 0}, B: {shares: {TR: 50}}}
  companies: {TR: {par: 100, cash: 0, trains: [2]}, KO: {cash: 7, trains: [2]}}
cases:
  it-operates-first-and-splits-its-revenue-unasked:
    moves:
      - {expect: {operator: KO, KO.president: A}}
      - {skip_to: run, do: run, expect: {A.cash: 25, KO.cash: 32}}
  the-owners-part-is-a-parameter:
    rules:
      params: {owner_percent: 20}
      companies:
        KO: {shares: [100], tokens: [0], use: minor}
    position: {players: {A: {shares: {KO: 100}}}, companies: {KO: {floated: true}}}
    moves:
      - {skip_to: run, do: run, expect: {A.cash: 10, KO.cash: 47}}
  another-company-absorbs-it:
    moves:
      - {skip_to: operator == TR}
      - {do: use, action: absorb, expect: {KO.closed: true, TR: {cash: 32, trains: [2, 2]}, K4.tokens: [TR], TR.tokens_left: 2}}
  it-has-no-par-price:
    position: {start: stock, players: {A: {cash: 2000}}}
    moves:
      - {do: par, company: KO, price: 100, refused: is a minor}
