# Private companies: how companies buy them, when they close, and their usual powers.
values:
  privates_for_sale: {type: bool, base: false, text: Whether companies may buy private companies now.}
  saleable: {args: {card: Card}, type: bool, base: true, text: Whether a private company can be sold at all.}
  closes: {args: {card: Card}, type: bool, base: true, text: Whether a private company closes when they all do.}
  least_price: {args: {card: Card}, base: ceil(card.price / 2), text: The least that a company pays for a private company.}
  most_price: {args: {card: Card}, base: 2 * card.price, text: The most that a company pays for a private company.}

actions:
  buy_private:
    name: Buy a private company
    at: [company_turn, closing]
    if: privates_for_sale
    because: Companies cannot buy private companies in this phase.
    args:
      card: "[c for c in cards if c.owner.is_player and saleable(c)]"
      price: {min: least_price(card), max: "min(most_price(card), actor.cash)"}
    do:
      - pay: {from: actor, to: card.owner, amount: price}
      - give: {item: card, to: actor}

templates:
  sells_privates:
    of: phase
    modifiers:
      sale: {value: privates_for_sale, set: true}

  closes_privates:
    of: phase
    triggers:
      close:
        when: phase_started
        do:
          - close: "[c for c in cards if c.held and closes(c)]"

  players_trade_privates:
    of: game
    actions:
      trade_private:
        name: Buy a private company from a player
        at: trading
        counts_as: purchase
        if: game.rounds(stock) > 1
        because: Players cannot trade private companies in the first stock round.
        args:
          card: "[c for c in cards if c.owner.is_player and c.owner != actor and saleable(c)]"
          price: {min: 1, max: actor.cash}
        do:
          - pay: {from: actor, to: card.owner, amount: price}
          - give: {item: card, to: actor}

  brown_from_pool:
    of: game
    modifiers:
      pool_only:
        value: may_buy_again
        if: share.holder != pool or ipo in turn.sources
        final: false

  unsaleable:
    of: card
    text: It cannot be sold.
    modifiers:
      keep: {value: saleable, if: card == self, set: false}

  presidency:
    of: card
    text: Its buyer gets the president's certificate of {company} and sets its par. It closes when that company buys a train.
    params: {company: {type: Company}}
    use: unsaleable
    vars:
      founds: {type: Company, init: company}
    triggers:
      found: &found
        when: card_moved
        if: e.card == self and e.source == deck
        do:
          - {step: par, by: e.target, for: self.founds, free: true, extra: true}
      close: &close
        when: train_moved
        if: e.target == self.founds
        do:
          - close: self

  random_presidency:
    of: card
    text: >-
      Its buyer gets the president's certificate of a company drawn at the start, and sets its par. It closes when that
      company buys a train.
    use: unsaleable
    vars:
      founds: {type: Company}
    triggers:
      draw:
        when: game_started
        lasts: game
        do:
          - draw: {name: drawn, from: companies}
          - set: {self.founds: drawn}
      found: *found
      close: *close

  exchange:
    of: card
    text: >-
      At any time in a stock or operating round, a player may close it for a share of {company} from {sources}, even
      before that has a par price. This is not the turn's purchase. The limit for one company applies, but the
      certificate limit does not.
    params:
      company: {type: Company}
      sources: {type: "list[Holder]", value: [ipo, pool]}
    actions:
      exchange:
        name: Exchange for a share
        out_of_turn: game.round in [stock, operating]
        if: actor.is_player
        because: Only a player can exchange {name}.
        args:
          source: "[h for h in sources if any(not s.is_president for s in h.certificates(company))]"
        do:
          - give: {item: "[s for s in source.certificates(company) if not s.is_president][0]", to: actor}
          - require: actor.percent(company) <= hold_limit(actor.player, company)
            because: "{actor} may hold no more of {company}."
          - close: self

  extra_lay:
    of: card
    text: >-
      Once, the company that owns it may lay tile {tiles} on {place} for nothing, unconnected and on top of its usual
      lay.
    params: {place: {type: Hex}, tiles: {type: "list[Tile]"}}
    actions:
      lay:
        name: Lay its tile
        at: [company_turn, closing]
        if: actor.is_company
        because: A company must own {name} to use it.
        uses: 1
        do:
          - {step: lay_tile, hexes: place, tiles: tiles, unconnected: true, extra: true, free: true}
    modifiers:
      last_chance: {value: waits, if: step == closing and company == self.owner and self.used_lay == 0, set: true}

  double_lay:
    of: card
    text: >-
      While both are empty, the company that owns it may lay tiles that join on {places}, unconnected and on top of its
      usual lay. Each must be tile {tiles}, and any terrain is paid for.
    params: {places: {type: "list[Hex]"}, tiles: {type: "list[Tile]"}}
    actions:
      lay_both:
        name: Lay both tiles
        at: lay_tile
        if: actor.is_company and all(h.tile == None for h in places)
        because: A company must own {name} to use it, and {places} must be empty.
        do:
          - {step: lay_tile, times: 2, hexes: places, tiles: tiles, unconnected: true, extra: true}
          - {require: "joined(places[0], places[1])", because: "The tiles on {places} must join."}
    modifiers:
      # The company may yet buy this and use it.
      last_chance:
        value: waits
        if: >-
          step == lay_tile and all(h.tile == None for h in places) and
          (company == self.owner or self.owner.is_player and privates_for_sale and company.cash >= least_price(self))
        set: true

  teleport:
    of: card
    text: >-
      As its lay for a turn, the company that owns it may lay tile {tile} on {place}, unconnected, paying for any
      terrain. At once, and never later, it may place a station there for nothing, as its station for the turn.
    params: {place: {type: Hex}, tile: {type: Tile}}
    actions:
      teleport:
        name: Lay its tile and station
        at: lay_tile
        if: actor.is_company and place.tile == None
        because: A company must own {name} to use it, and {place} must be empty.
        do:
          - {step: lay_tile, hexes: place, tiles: tile, unconnected: true}
          - {step: place_token, hexes: place, unconnected: true, free: true, optional: true}

  terrain_waiver:
    of: card
    text: The company that owns it pays nothing on hexes whose only terrain is {terrain}.
    params: {terrain: {type: Terrain}}
    modifiers:
      waiver: {value: terrain_cost, if: "company == self.owner and hex.terrain == [terrain]", final: 0}
