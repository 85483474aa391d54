format: 1
players: 3
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {shares: {JHR: 40}}, B: {cards: [FC], shares: {HJR: 40}}}
  companies: {JHR: {par: 80, pool: 10, stations: [C9-1]}, HJR: {par: 70}}
cases:
  floats-at-half:
    moves:
      - {do: buy_share, company: HJR, expect: {HJR.cash: 700, deciding: B}}
  the-forbidden-city-is-exchanged-at-any-time:
    moves:
      - {by: B, do: use, action: FC.exchange, company: HJR, source: ipo, refused: cannot have HJR}
      - {by: B, do: use, action: FC.exchange, company: JHR, source: pool, refused: cannot have pool}
      - {by: B, do: use, action: FC.exchange, company: JHR, source: ipo}
      - expect: {B.percent(JHR): 10, FC.owner: removed, deciding: A}
  it-does-not-count-as-acting:
    moves:
      - {do: pass}
      - {do: use, action: FC.exchange, company: JHR, source: ipo, expect: {deciding: B}}
      - {do: pass}
      - {do: pass, expect: {game.round: operating}}
  even-after-a-sale-and-at-the-certificate-limit:
    rules: {values: {cert_limit: 4}}
    position: {priority: B, players: {B: {shares: {JHR: 10}}}}
    moves:
      - {do: sell_shares, company: JHR, shares: 1}
      - {do: use, action: FC.exchange, company: JHR, source: ipo, expect: {B.percent(JHR): 10}}
  not-past-60-percent:
    position: {players: {A: {shares: {JHR: 20}}, B: {shares: {JHR: 60}}}}
    moves:
      - {by: B, do: use, action: FC.exchange, company: JHR, source: ipo, refused: may hold no more}
  not-in-an-operating-round:
    position: {start: turns}
    moves:
      - {by: B, do: use, action: FC.exchange, company: JHR, source: ipo, refused: at this point}
