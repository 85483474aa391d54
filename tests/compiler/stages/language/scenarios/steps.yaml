format: 1
rules:
  actions:
    sell: {do: [{step: sell_shares, by: operator.president, where: shares == 2}]}
    gift: {do: [{step: buy_train, free: true, where: source == depot}]}
    cheap: {uses: {count: 1, per: round}, do: [{step: lay_tile, extra: true, with: {terrain_cost: 1}}]}
    auction: {do: [{step: sealed_auction, lot: SMR, minimum: 60}]}
  modifiers:
    pars: {forbid: par, if: price == 65, because: "{player} may not start {company} at {price}."}
    shares: {forbid: buy_share, if: share.company == TR, because: No buying.}
    stations: {forbid: place_token, if: city.hex == G12, because: No station.}
    routes: {forbid: route, if: G12 in route.hexes, because: No route.}
    dividends: {forbid: dividend, if: paid == 0, because: No withholding.}
    trains: {forbid: buy_train, if: price == 13, because: Unlucky.}
    bids: {forbid: bid, if: price == 66, because: No such bid.}
position:
  start: turns
  phase: 3
  rounds: {stock: 2}
  tiles: {G10: [58, 0], G12: [57, 0]}
  players: {A: {cash: 200, shares: {TR: 50}}, B: {cash: 70}}
  companies: {TR: {par: 100, cash: 100, trains: [3]}, IR: {trains: [2]}}
cases:
  a-sale-out-of-season:
    moves:
      - {do: use, action: sell}
      - {do: sell_shares, company: TR, shares: 1, refused: may not be sold}
      - {do: sell_shares, company: TR, shares: 2, expect: {A.cash: 400, step: lay_tile}}
  a-free-train:
    moves:
      - {do: use, action: gift}
      - {do: buy_train, train: 2, source: IR, price: 1, refused: may not be bought}
      - {do: buy_train, train: 3, expect: {TR: {cash: 100, trains: [3, 3]}, step: lay_tile}}
  a-value-differs-only-in-its-step:
    moves:
      - {do: use, action: cheap}
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {TR.cash: 99}}
      - {do: use, action: cheap, refused: used up}
      - {do: lay_tile, hex: G8, tile: 9, rotation: 1, expect: {TR.cash: 19}}
      - {skip_to: game.rounds(operating) == 2, do: use, action: cheap}
  a-minimum-bid:
    moves:
      - {do: use, action: auction}
      - {do: bid, price: 59, refused: from 60}
      - {do: bid, price: 66, refused: No such bid}
      - {do: bid, price: 60}
      - {do: bid, price: 70, expect: {SMR.owner: B, B.cash: 0}}
  vetoes:
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [F9, G10, G12]}], refused: No route}
      - {do: run, expect: {turn.revenue: 40, TR.tokens_left: 2}}
      - {do: withhold, refused: No withholding}
      - {skip_to: buy_train, do: buy_train, train: 2, source: IR, price: 13, refused: Unlucky}
      - {skip_to: trading, do: par, company: AR, price: 65, refused: A may not start Awa Railroad at 65}
      - {do: buy_share, company: TR, refused: No buying}
