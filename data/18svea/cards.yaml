vars:
  front: {of: card, type: number, label: Initiative, side: front}
  back: {of: card, type: number, label: Initiative, side: back}
  flipped: {of: card, type: bool}
  auctioned: {of: card, type: bool}
  company: {of: card, type: Company}

templates:
  # Using a card flips it.
  flip:
    action:
      if: not self.flipped
      because: "{name} has been used."
      do:
        - set: {self.flipped: true}
  # The holder assigns it to a company of theirs, in that company's turn.
  assign:
    action:
      use: flip
      at: company_turn
      do:
        - set: {self.company: operator}
  offboard_contract:
    of: card
    text: The assigned company earns {bonus} more for each stop at a {color} off-board.
    params:
      color: {type: Tag}
      bonus: {type: money, value: 10}
    actions:
      assign: {use: assign}
    modifiers:
      bonus: {value: stop_bonus, if: company == self.company and color in stop.tags, add: bonus}

cards:
  blue_contract:
    name: Blue Off-Board Contract
    income: 5
    vars: {front: 10, back: 3}
    use: {offboard_contract: {color: blue}}

  central_station:
    name: Central Station
    income: 5
    vars: {front: 15, back: 6, site: {type: Hex}, doubles: {type: bool}}
    text: Place a special token in a city. It doubles the bonus of the stations there, or counts as one more station.
    assumed: It may go in any city, the holder picks what it does, and every company gains by it.
    actions:
      double:
        name: Double a city's station bonus
        use: assign
        args: {place: "unique(s.hex for s in cities)"}
        do:
          - set: {self.site: place, self.doubles: true}
      add:
        name: Add a station bonus to a city
        use: assign
        args: {place: "unique(s.hex for s in cities)"}
        do:
          - set: {self.site: place}
    modifiers:
      double: {value: station_bonus, if: stop.hex == self.site and self.doubles, mul: 2}
      add: {value: station_bonus, if: stop.hex == self.site and not self.doubles, add: station_value}

  city_station_owner:
    name: City Station Owner
    income: 5
    vars: {front: 14.5, back: 2.5, site: {type: Hex}}
    params: {toll: {type: money, value: 5}}
    text: Draw a city. Other companies pay the assigned company {toll} for each train that visits it.
    assumed: The city is drawn on use, the assigned company collects, and a company that is short pays what it has.
    actions:
      assign:
        use: assign
        do:
          - draw: {name: place, from: "unique(s.hex for s in cities)"}
          - set: {self.site: place}
    triggers:
      toll:
        when: routes_run
        if: self.company != None and e.company != self.company
        do:
          - pay: {from: e.company, to: self.company, amount: toll * count(r for r in e.routes if self.site in r.hexes)}

  delayed_permit:
    name: Delayed Permit
    income: 5
    vars: {front: 1, back: 8, waiting: {type: Company}}
    text: A company that you have just founded sits out the next operating round. Or exchange one card at the auction.
    assumed: The delay is one operating round. The exchange swaps a card on sale for one that is not, before any bid.
    actions:
      delay:
        name: Delay a company
        use: flip
        at: trading
        args: {target: "[c for c in companies if c.president == actor and not c.has_operated]"}
        do:
          - set: {self.waiting: target}
      exchange:
        name: Exchange a card
        use: flip
        at: lots_shown
        args: {old: game.lots, new: "[c for c in cards if c not in game.lots]"}
        do:
          - set: {game.lots: "[new if c == old else c for c in game.lots]"}
    modifiers:
      wait: {value: operates, if: company == self.waiting, final: false}
    triggers:
      release:
        when: round_ended
        if: e.round == operating and self.waiting != None
        do:
          - set: {self.waiting: null}

  ferry_contract:
    name: Ferry Contract
    income: 5
    vars: {front: 12.5, back: 8}
    params: {fare: {type: money, value: 15}}
    text: The bank pays the assigned company {fare} for each new connection over water, whoever builds it.
    actions:
      assign: {use: assign}
    triggers:
      fare:
        when: border_crossed
        if: self.company != None and water in e.border.terrain
        do:
          - pay: {from: bank, to: self.company, amount: fare}

  financial_planning:
    name: Financial Planning
    income: 5
    vars: {front: 12, back: 1}
    text: Once, a company pays out part of its revenue and keeps the rest.
    assumed: Any whole amount a share may be paid, and the price moves by what is paid.
    actions:
      split:
        name: Pay a partial dividend
        use: assign
        at: dividend
        do:
          - step: dividend
            with: {payout_options: "range(company.share_count, revenue, company.share_count)"}
          - require: turn.revenue > operator.share_count
            because: The revenue is too small to split.

  infrastructure_push:
    name: Infrastructure Push
    income: 5
    vars: {front: 14, back: 5}
    text: Once, a company lays one extra tile, at the usual cost.
    actions:
      push:
        name: Lay an extra tile
        use: assign
        at: lay_tile
        do:
          - {step: lay_tile, extra: true}

  new_connection:
    name: New Railroad Connection
    income: 5
    vars: {front: 9, back: 7}
    text: Open one of the map's dead ends for the rest of the game.
    assumed: Every company may use the new connection.
    actions:
      connect:
        name: Open a dead end
        use: assign
        args: {border: "[b for b in borders if b.closed]"}
        do:
          - open: border

  political_influence:
    name: Political Influence
    income: 10
    vars: {front: 13, back: 2}
    text: Buy one share from the pool on top of your turn's purchase. Or the assigned company pays nothing to cross water.
    assumed: The share costs the market price. The freedom from water costs lasts while the card is held.
    actions:
      share:
        name: Buy an extra share
        use: flip
        at: trading
        counts_as: action
        do:
          - {step: buy_share, by: actor, where: share.holder == pool, extra: true}
      waiver: {name: Cross water for nothing, use: assign}
    modifiers:
      water: {value: border_cost, if: company == self.company and water in border.terrain, final: 0}

  raising_funds:
    name: Raising Funds
    income: 0
    vars: {front: 8, back: 0}
    params:
      early: {type: money, value: 25}
      late: {type: money, value: 40}
    # The auction takes a dealt card back, which sets the deadline.
    text: The bank pays a company {early} if this card was dealt and is used before the auction, and {late} if it was won there.
    actions:
      collect:
        use: assign
        at: [company_turn, buy_train]
        do:
          - pay: {from: bank, to: operator, amount: late if self.auctioned else early}

  tax_haven:
    name: Tax Haven
    income: 5
    vars: {front: 8.5, back: 0, sheltered: {type: Company, reset: round}}
    text: Once, pay no tax on your shares of one company.
    assumed: The summary says only that it reduces the tax once.
    actions:
      shelter:
        use: flip
        at: before_tax
        args: {target: "[c for c in companies if tax(actor.player, c) > 0]"}
        do:
          - set: {self.sheltered: target}
    modifiers:
      relief: {value: tax, if: player == self.owner and company == self.sheltered, final: 0}

  yellow_contract:
    name: Yellow Off-Board Contract
    income: 5
    vars: {front: 11, back: 4}
    use: {offboard_contract: {color: yellow}}
