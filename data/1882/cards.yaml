cards:
  HB: {name: Hudson Bay, price: 20, income: 5, use: {blocks: C11}}

  SCP:
    name: Saskatchewan Central
    price: 50
    income: 10
    use: {blocks: H4}
    text: >-
      Its owner may close it to found the Saskatchewan Central Railroad. If a company buys it, or it closes unused in
      phase 6, that railroad leaves the game.
    modifiers:
      until_phase_6: {value: closes, if: card == self and game.phase < 6, set: false}
    triggers:
      railroad_lost:
        when: card_moved
        lasts: game
        if: e.card == self and not e.target.is_player and not SC.parred
        do:
          - close: SC

  NWR:
    name: North West Rebellion
    price: 80
    income: 15
    params: {places: {type: "list[Hex]", value: [C3, D4, D6, E5]}}
    text: >-
      Once, the company that owns it may move one of its stations from outside the rebellion's hexes to {places}, free
      and unconnected, and then lay an extra tile there. A home station leaves a neutral token behind, so it cannot
      leave a hex that has one. This cannot be done between a run and its dividend.
    actions:
      move:
        name: Move a station
        at: [company_turn, closing]
        uses: 1
        if: actor.is_company and turn.has_paid == turn.has_run
        because: A company must own {name} to use it, and not between its run and its dividend.
        args:
          city: "[s for s in actor.company.stations if rebellion not in s.tags and may_leave(actor.company, s.hex)]"
        do:
          - let: {company: actor.company, empty: "[h for h in places if actor.company not in h.tokens]"}
          - lift_station: {company: company, city: city}
          - if: is_home(company, city.hex)
            put_token: {company: CN, city: city}
          - {step: place_token, hexes: empty, free: true, extra: true, unconnected: true}
          - step: lay_tile
            hexes: "[h for h in empty if company in h.tokens]"
            extra: true
            optional: true
            with: {usual_lay: false}

  TB:
    name: Trestle Bridge
    price: 140
    use: {blocks: G9}
    params: {toll: {type: money, value: 10}}
    text: >-
      Its first buyer gets a share of a company drawn at the start. The bank pays its owner {toll} for each river
      crossing that any company builds.
    vars:
      share_of: {type: Company}
    triggers:
      share:
        when: card_moved
        if: e.card == self and e.source == deck
        do:
          - give: {item: "[s for s in ipo.certificates(self.share_of) if not s.is_president][0]", to: e.target}
      toll:
        when: border_crossed
        do:
          - pay: {from: bank, to: self.owner, amount: toll}

  CP: {name: Canadian Pacific, price: 180, income: 25, use: {presidency: CPR}}
