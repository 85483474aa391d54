format: 1
text: Played on 1889, with SR as the national railway.
players: 3
cases:
  a-company-is-nationalized:
    rules:
      params: {national: SR}
      actions: {give_up: {at: company_turn, do: [{call: nationalize, args: {company: operator}}]}}
    position:
      start: turns
      players: {A: {cash: 0, shares: {TR: 50}}}
      companies: {TR: {par: 100, cash: 500, trains: [2], stations: [F9]}}
    moves:
      - {do: use, action: give_up, expect: {A.cash: 450, TR: {parred: false, cash: 0, trains: []}, F9.tokens: [SR]}}
  nobody-founds-it:
    rules: {params: {national: SR}}
    position: {start: stock}
    moves:
      - {do: par, company: SR, price: 100, refused: is the national railway}
  it-operates-and-buys-trains:
    rules:
      remove: [flows.auction.do]
      flows: {auction: {do: [{close: cards}]}}
      use: {national_operates: {}}
      params: {national: SR, national_capital: 200}
    moves:
      - skip_to: game.rounds(stock) == 2
        expect: {SR: {cash: 40, trains: [2, 2], stations: [I2-0], president: null}}
