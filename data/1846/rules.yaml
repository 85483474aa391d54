# Shares, track and revenue. The purchase of a first train is in emergency.yaml.
params:
  least_tile_cost: {type: money, value: 20}
  triple_jump_price: {type: money, value: 165}

vars:
  has_paid_once: {of: company, type: bool}
  has_dealt: {of: company, type: bool, reset: turn}

values:
  float_percent: 20
  sale_moves: 1 if turn.seller_presided else 0
  issue_price: {base: "company.price_after(-1, 0)", text: What the bank pays for a share that a company issues.}
  redemption_price: {base: "company.price_after(1, 0)", text: What a company pays for a share that it redeems.}
  issue_limit: min(ipo.shares(company), sum(p.shares(company) for p in players) - pool.shares(company))
  lay_allowance: 2
  must_own_train: true

  corporations_left:
    text: How many corporations are in the game, founded or not.
    base: count(c for c in companies if not c.closed and not is_minor(c))
  lower_limits:
    text: The certificate limits with four corporations or fewer, with five, and so on.
    type: list[number]
    base: "[11] if count(players) == 3 else [8, 10] if count(players) == 4 else [6, 8, 10]"
  usual_lay: {type: bool, base: true, text: "Whether a lay is one of the turn's own, and not one that a power grants."}
  may_deal:
    text: Whether a corporation may still issue or redeem in this turn.
    args: {company: Company}
    type: bool
    base: company.parred and not company.has_dealt and not turn.has_paid and not in_receivership(company)
  east_bonus:
    text: What an eastern off-board area adds to a route from the west.
    args: {route: Route}
    base: sum(30 if east_30 in s.tags else 20 if east_20 in s.tags else 0 for s in route.paid)

actions:
  issue:
    name: Issue shares
    text: >-
      Once a turn, before its dividend, a corporation may issue or redeem. It issues by selling unsold shares to the pool,
      for the price one cell to the left, until the pool has as many as the players hold. Its price does not move.
    use: issue_shares
    if: may_deal(actor.company)
    because: A corporation issues or redeems once a turn, before its dividend.
    do:
      - set: {actor.company.has_dealt: true}
  redeem:
    name: Redeem shares
    text: In place of issuing, a corporation may buy its shares back from the pool, for the price one cell to the right.
    use: redeem_shares
    if: may_deal(actor.company)
    because: A corporation issues or redeems once a turn, before its dividend.
    do:
      - set: {actor.company.has_dealt: true}

modifiers:
  fewer_corporations:
    text: >-
      The certificate limit falls whenever a corporation closes: with five players to 10, 8 and then 6, with four to 10 and
      then 8, and with three to 11.
    value: cert_limit
    set: (lower_limits[max(0, corporations_left - 4):] + [player.cert_limit])[0]
  only_presidents_sell:
    text: Until a corporation has had its first dividend step, only its president may sell its shares.
    forbid: sell_shares
    if: company.president != player and not company.has_paid_once
    because: Only its president may sell {company} before it has operated.

  least_cost:
    text: A tile costs {least_tile_cost}, or the cost of its terrain if that is more. A border is paid for on top.
    value: tile_cost
    set: max(0, least_tile_cost - terrain_cost(company, hex))
  one_upgrade:
    text: Only one of a turn's two tiles may be an upgrade. Covering a printed yellow hex is an upgrade.
    forbid: lay_tile
    if: usual_lay and turn.upgrades > 0 and hex.color != white
    because: "{company} has made an upgrade in this turn."
  # A corporation that is out of cash may yet issue, and one with nothing to run has no later chance to.
  time_to_deal:
    value: waits
    if: >-
      step == lay_tile and may_deal(company) and (issue_limit(company) > 0 or pool.percent(company) > 0)
      and (turn.tiles_laid < lay_allowance(company) or turn.tokens_placed == 0 or count(running_trains(company)) == 0)
    set: true
  time_to_mark:
    value: waits
    if: step == closing and any(marker in c.tags and c.marked == None for c in company.cards)
    set: true
  receivers_place_no_marker:
    topic: Receivership
    text: A corporation in receivership places no marker.
    value: may_mark
    if: in_receivership(company)
    set: false

  east_west:
    name: East-west bonus
    text: >-
      A route that is paid for both an eastern (E) and a western (W) off-board area earns a bonus for each. It is $50 for
      Chicago Connections; $30 for Windsor, Buffalo, Binghamton and Cumberland; and $20 for St. Louis, Sarnia,
      Pittsburgh and Charleston.
    value: route_bonus
    if: (route.serves(C5) or route.serves(I1)) and east_bonus(route) > 0
    add: east_bonus(route) + (50 if route.serves(C5) else 20)
  one_run_a_round:
    topic: Minor companies
    text: A minor's train does not run for its buyer in the operating round of the purchase.
    value: running_trains
    if: company.resting_trains > 0
    set: "[t for t in company.trains if t == 2][company.resting_trains:] + [t for t in company.trains if t != 2]"
  price_moves:
    text: >-
      The price moves one cell left if the whole payout is less than half of the price, and stays if it is less than the
      price. Otherwise it moves right: one cell, two for twice the price, or three for three times a price of
      {triple_jump_price} or more.
    value: payout_moves
    set: >-
      -1 if 2 * paid < company.price
      else min(paid // max(1, company.price), 3 if company.price >= triple_jump_price else 2)

  minors_count_once:
    topic: Minor companies
    text: A minor and its private company count as one certificate.
    value: counts_toward_limit
    if: is_minor(company)
    set: false
  minors_need_no_train:
    text: A minor only lays track and runs.
    value: must_own_train
    if: is_minor(company)
    set: false
  minors_buy_no_privates:
    topic: Minor companies
    text: A minor buys no private company.
    value: privates_for_sale
    if: is_minor(operator)
    final: false
  minors_trade_no_trains:
    topic: Minor companies
    text: A minor neither buys nor sells trains.
    forbid: buy_train
    if: is_minor(company) or is_minor(source.company)
    because: A minor neither buys nor sells trains.

triggers:
  home_station:
    text: A corporation's home station is placed as it is founded.
    when: parred
    do:
      - {step: home_token, for: e.company}
  first_dividend:
    when: dividend_paid
    do:
      - set: {e.company.has_paid_once: true}
