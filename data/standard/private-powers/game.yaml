format: 1
id: private-powers
name: More powers of private companies
description: Tiles, stations, trains and markers that a private company gives to the company that owns it.

values:
  may_mark:
    text: Whether a company may put a private company's marker on a hex.
    args: {card: Card, company: Company, hex: Hex}
    type: bool
    base: true
  marks_out_of_turn: {type: bool, base: false, text: Whether a marker may be placed in another company's turn.}
  discount_sources: {type: "list[Holder]", base: [depot], text: Where a train may be bought with a private company's discount.}
  discounting_card: {type: Card, base: null, text: "The private company whose discount is being used, if any."}
  # Other rules may ask this of any card, whether or not it has a `track_step_lay`.
  has_lay_left: {args: {card: Card}, type: bool, base: false}

templates:
  track_step_lay:
    of: card
    text: >-
      Once, in its track step, the company that owns it may lay a tile for nothing, unconnected and on top of its usual
      lays. Tiles: {tiles}. Hexes: {places}.
    params: {places: {type: "list[Hex]"}, tiles: {type: "list[Tile]"}}
    modifiers:
      unused: {value: has_lay_left, if: card == self and self.used_lay == 0, set: true}
    actions:
      lay:
        name: Lay its tile
        at: lay_tile
        if: actor.is_company
        because: A company must own {name} to use it.
        uses: 1
        do:
          - {step: lay_tile, hexes: places, tiles: tiles, unconnected: true, extra: true, free: true}

  free_station:
    of: card
    text: Once, as its station for a turn, the company that owns it may place one on {place}, for nothing and unconnected.
    params: {place: {type: Hex}}
    actions:
      station:
        name: Place its station
        at: place_token
        if: actor.is_company
        because: A company must own {name} to use it.
        uses: 1
        do:
          - {step: place_token, hexes: place, unconnected: true, free: true}

  # The train is one of its type's `count`. The depot keeps the last one back until it has been given.
  free_train:
    of: card
    text: >-
      One {gift}-train is set aside. A company that buys this gets that train at once, unless it is at the train limit or
      the train has rusted. That train can never be sold.
    params: {gift: {type: Train}}
    vars:
      receiver: {type: Company}
    modifiers:
      set_aside: {value: on_sale, lasts: game, if: train == gift and gift.left == 1 and self.receiver == None, set: false}
      not_for_sale:
        forbid: buy_train
        lasts: game
        if: train == gift and source == self.receiver and count(t for t in source.trains if t == gift) == 1
        because: The train that came with {name} cannot be sold.
    triggers:
      gift:
        when: card_moved
        lasts: game
        if: >-
          e.card == self and e.target.is_company and gift.left > 0 and self.receiver == None
          and sum(train_weight(t) for t in e.target.trains) < train_limit(e.target.company)
        do:
          - set: {self.receiver: e.target.company}
          - give: {item: gift, to: e.target}

  # What the two discounts below have in common.
  buys_a_train:
    of: card
    text: "The company that owns it may close it to buy one new train at that discount. Trains: {trains}."
    params: {trains: {type: "list[Train]"}}
    actions:
      buy:
        name: Buy a train for less
        at: buy_train
        if: actor.is_company
        because: A company must own {name} to use it.
        do:
          - let: {bought_before: count(turn.bank_trains), compulsory: count(actor.trains) == 0 and must_own_train(actor.company)}
          - step: buy_train
            where: source in discount_sources and train in trains
            with: {discounting_card: self, may_have_help: compulsory}
          - {require: count(turn.bank_trains) > bought_before, because: "Only a train can be bought with {name}."}
          - close: self

  train_discount:
    of: card
    text: It takes {discount:money} off the price of a train.
    params: {trains: {type: "list[Train]"}, discount: {type: money}}
    use: {buys_a_train: {trains: trains}}
    modifiers:
      discount: {value: train_price, if: discounting_card == self and train in trains and source in discount_sources, add: -discount}

  half_price_train:
    of: card
    text: It halves the price of a train.
    params: {trains: {type: "list[Train]"}}
    use: {buys_a_train: {trains: trains}}
    modifiers:
      discount: {value: train_price, if: discounting_card == self and train in trains and source in discount_sources, mul: 0.5}

  hex_marker:
    of: card
    text: >-
      Once, the company that owns it may put its marker on a hex. Each of that company's routes that stops there earns
      {bonus:money} more until phase {until}, even if this has closed. Hexes: {places}.
    params: {places: {type: "list[Hex]"}, bonus: {type: money}, until: {type: Phase}}
    vars:
      marked: {type: Hex, label: Marker}
      marked_for: {type: Company}
    actions:
      mark:
        name: Place its marker
        at: company_turn
        out_of_turn: marks_out_of_turn
        if: actor.is_company
        because: A company must own {name} to use it.
        uses: 1
        args: {place: places}
        do:
          - require: may_mark(self, actor.company, place)
            because: "{actor} may not put that marker on {place} now."
          - set: {self.marked: place, self.marked_for: actor.company}
    modifiers:
      marker: {value: stop_bonus, lasts: game, if: company == self.marked_for and stop.hex == self.marked, add: bonus}
    triggers:
      expire:
        when: phase_started
        lasts: game
        if: e.phase == until
        do:
          - set: {self.marked: null, self.marked_for: null}
