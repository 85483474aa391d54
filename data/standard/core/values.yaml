# The runtime asks for these. A title changes one with `values: {name: formula}`, or with a modifier.
values:
  # Order and score
  turn_order:
    text: The order of turns in a stock round.
    type: list[Player]
    base: game.priority.onward
  operating_order:
    text: The order in which companies operate.
    type: list[Company]
    base: "[c for c in market_order if c.floated]"
  controller:
    text: The player who decides for a company. One that has none takes no turn.
    needs: company_life
    args: {company: Company}
    type: Player
    base: company.president
  operates:
    text: Whether a company takes its turn when it comes up.
    args: {company: Company}
    type: bool
    base: true
  waits:
    text: Whether a company's step waits for a pass although there is nothing to do in it.
    args: {step: Step, company: Company}
    type: bool
    base: false
  skips:
    text: Whether a company's step ends unasked although there is something that it could do.
    needs: site_habits
    args: {step: Step, company: Company}
    type: bool
    base: false
  turn_waits:
    text: Whether a player's stock turn waits for a pass although there is nothing to do in it.
    needs: site_habits
    args: {player: Player}
    type: bool
    base: false
  turn_skips:
    text: Whether a player's stock turn ends unasked when nothing but an action could be used in it.
    needs: site_habits
    args: {player: Player}
    type: bool
    base: false
  score:
    text: What a player is worth at the end.
    args: {player: Player}
    base: player.cash + sum(player.shares(c) * c.price for c in companies) + sum(card.price for card in player.cards)
  bank_size:
    text: How much money there is in the game, if the bank has a limit. It is asked once, as the game starts.
    needs: train_supply
    base: game.printed_bank
  credit:
    text: How much a payer may spend beyond its cash in a step. Triggers on `cash_short` must then raise it.
    needs: debts
    args: {payer: Holder, step: Step, train: Train, source: Holder}
    base: 0
  income:
    text: What a card pays its holder as an operating round starts.
    args: {card: Card}
    base: card.income

  # Limits on shares
  cert_limit:
    text: How many certificates a player may hold.
    args: {player: Player}
    base: player.cert_limit
  card_weight:
    text: How many certificates a card counts as.
    args: {card: Card}
    base: 1
  counts_toward_limit:
    text: Whether a company's certificates count toward the certificate limit.
    args: {company: Company}
    type: bool
    base: true
  hold_limit:
    text: The percentage of a company that one player may hold.
    args: {player: Player, company: Company}
    base: 60
  may_hold_presidency:
    text: Whether a rule may give a company's president's certificate to this holder.
    needs: share_ledger
    args: {holder: Holder, company: Company}
    type: bool
    base: holder.is_player
  pool_limit:
    text: The percentage of a company that the pool may hold.
    args: {company: Company}
    base: 50

  # Buying and selling
  stock_turn:
    text: The order of selling and buying in a stock turn.
    type: StockTurn
    base: sell_buy
  may_buy_again:
    text: Whether a player who has bought in this turn may also buy this share.
    args: {player: Player, share: Share}
    type: bool
    base: false
  share_price:
    text: What a share costs.
    args: {player: Player, share: Share}
    base: (share.company.par if share.holder == ipo else share.company.price) * share.percent * share.company.share_count / 100
  share_payee:
    text: Who is paid for a share.
    args: {share: Share}
    type: Holder
    base: bank
  burned_share:
    text: The share that leaves the game as this one is bought, if any.
    args: {player: Player, share: Share}
    type: Share
    base: null
  float_percent:
    text: The percentage of a company that must be sold before it floats.
    args: {company: Company}
    base: 60
  float_capital:
    text: What the bank pays a company as it floats.
    args: {company: Company}
    base: company.par * company.share_count
  sale_moves:
    text: How many rows a price falls when a player sells.
    args: {company: Company, shares: number}
    base: shares
  issue_moves:
    text: How many rows a price falls when a company sells its own shares.
    args: {company: Company, shares: number}
    base: sale_moves(company, shares)
  may_enter:
    text: Whether a company's marker may move into a cell. One that it may not enter is like the market's edge.
    needs: company_life
    args: {company: Company, price: number, row: number, column: number}
    type: bool
    base: true
  sold_out:
    text: Whether a company's price rises as a stock round ends.
    args: {company: Company}
    type: bool
    base: ipo.percent(company) == 0 and pool.percent(company) == 0

  # Track and stations
  track_rule:
    text: What a company must be able to reach on a tile that it lays.
    type: TrackRule
    base: semi_restrictive
  lay_allowance:
    text: How many tiles a company may lay in a turn.
    args: {company: Company}
    base: 1
  tile_cost:
    text: The fee for the tile itself.
    args: {company: Company, hex: Hex, tile: Tile}
    base: 0
  terrain_cost:
    text: The cost of what a tile covers.
    args: {company: Company, hex: Hex}
    base: hex.cost
  border_cost:
    text: The cost of completing a connection over a border.
    args: {company: Company, border: Border}
    base: border.cost
  token_allowance:
    text: How many stations a company may place in a turn.
    args: {company: Company}
    base: 1
  shares_home_hex:
    text: Whether others may place stations on a hex that is reserved whole for a company, while a slot stays free.
    needs: tokens
    args: {company: Company}
    type: bool
    base: false
  token_cost:
    text: What a station costs.
    args: {company: Company, city: Stop}
    base: company.next_token_cost

  # Running and paying
  running_trains:
    text: The trains that a company may run.
    needs: train_supply
    args: {company: Company}
    type: list[Train]
    base: company.trains
  makes_route:
    text: Whether reaching this stop gives a company a route.
    args: {company: Company, stop: Stop}
    type: bool
    base: true
  stop_value:
    text: What a stop is worth.
    args: {company: Company, stop: Stop, train: Train}
    base: stop.printed_value(train)
  stop_bonus:
    text: What a company earns at a stop on top of its value.
    args: {company: Company, stop: Stop, train: Train}
    base: 0
  route_bonus:
    text: What a route earns on top of its stops.
    args: {company: Company, route: Route}
    base: 0
  best_route_bonus:
    needs: best_route_bonus
    text: What a company earns on only one of its routes. Each `add` is paid once, on the route where it is largest.
    args: {company: Company, route: Route}
    base: 0
  run_bonus:
    text: What a company earns on top of all its routes.
    args: {company: Company, routes: "list[Route]"}
    base: 0
  payout_options:
    text: The amounts that a company may pay out. It keeps the rest.
    args: {company: Company, revenue: number}
    type: list[number]
    base: [0, revenue]
  dividend_payee:
    text: Who gets the dividend on the shares of a holder, if anybody.
    args: {company: Company, holder: Holder}
    type: Holder
    base: holder if holder.is_player else company if holder == pool else None
  payout_moves:
    text: How many cells a price moves right after a dividend; left if negative.
    args: {company: Company, revenue: number, paid: number}
    base: 1 if paid > 0 else -1

  # Trains
  train_limit:
    text: How many trains a company may own.
    args: {company: Company}
    base: game.phase.train_limit
  train_weight:
    text: How many trains one of this type counts as, toward the limit.
    needs: train_supply
    args: {train: Train}
    base: 1
  train_supply:
    text: How many trains of a type the depot starts with, unless it has no limit. It is asked once.
    needs: train_supply
    args: {train: Train}
    base: train.printed_count
  on_sale:
    text: Whether the depot sells trains of this type. One that it does not sell can still be given.
    needs: train_supply
    args: {train: Train}
    type: bool
    base: true
  train_price:
    text: What a train costs from the depot or the pool.
    args: {company: Company, train: Train, source: Holder, trade_in: Train}
    base: train.price if trade_in == None else train.trade_price(trade_in)
  returns_to_pool:
    text: Whether a train that is discarded or traded in goes to the pool, and does not leave the game.
    needs: train_supply
    args: {train: Train}
    type: bool
    base: true
  must_own_train:
    text: Whether a company without a train must buy one.
    args: {company: Company}
    type: bool
    base: company.has_route
  may_have_help:
    text: Whether the president may help to buy a train although the company need not buy one.
    needs: debts
    args: {company: Company}
    type: bool
    base: false
  emergency_ceiling:
    text: The price of the dearest train from the bank that a president may help to buy, and may sell shares for.
    needs: debts
    args: {company: Company, cheapest: number}
    base: cheapest
