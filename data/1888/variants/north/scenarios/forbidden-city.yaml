format: 1
players: 3
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {shares: {JHR: 50}}, B: {cards: [FC]}}
  companies: {JHR: {par: 80, pool: 10, stations: [C9-1]}}
cases:
  it-is-the-turns-purchase:
    moves:
      - {by: B, do: use, action: FC.exchange, company: JHR, source: pool, refused: at this point}
      - {do: pass}
      - {do: use, action: FC.exchange, company: JHR, source: pool, expect: {B.percent(JHR): 10, deciding: C}}
      - {do: pass}
      - {do: pass, expect: {game.round: stock, deciding: B}}
  not-after-a-sale:
    position: {priority: B, players: {B: {shares: {JHR: 10}}}}
    moves:
      - {do: sell_shares, company: JHR, shares: 1}
      - {do: use, action: FC.exchange, company: JHR, source: ipo, refused: not after a sale}
  a-player-without-money-may-exchange:
    position: {players: {B: {cash: 0}}}
    moves:
      - {do: pass, expect: {deciding: B}}
  but-the-site-skips-that-player:
    position: {on_site: true, players: {B: {cash: 0}}}
    moves:
      - {do: pass, expect: {deciding: C}}
