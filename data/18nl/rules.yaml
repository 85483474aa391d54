values:
  stock_turn: sell_buy_sell
  track_rule: permissive

flows:
  auction:
    do:
      - {id: bidding, step: waterfall_auction, discounted: [P1, P2]}

modifiers:
  home_before_track:
    text: No tile may be laid on the home of NZO before its first turn.
    forbid: lay_tile
    if: hex == NZO.home and not NZO.has_operated
    because: No tile may be laid on the home of NZO before its first turn.

# It takes the place of the standard rule, which is only for home stations.
remove: [triggers.settle_home]
triggers:
  auction_income:
    text: If all pass once the two cheapest private companies are both sold, those that are owned pay their income.
  settle_stations:
    text: Whoever lays the first tile on a hex with two cities chooses which of them each station there goes in.
    when: tile_laid
    if: e.first_track and count(e.hex.cities) > 1
    do:
      - let: {lifted: e.hex.tokens}
      - each: company
        in: lifted
        do:
          - lift_token: {company: company, hex: e.hex, reserve: false}
      - each: company
        in: lifted
        do:
          - {step: place_token, by: e.company, for: company, hexes: e.hex, unconnected: true, free: true, extra: true}
