cards:
  TR: {name: Tuscumbia Railway, price: 20, income: 5}

  SNAR:
    name: South & North Alabama Railroad
    price: 40
    income: 10
    use: {hex_marker: {places: [E6, G4, G6, H3, H5], bonus: 10, until: 6}}
    modifiers:
      coal_within_reach:
        text: One of the company's trains must be able to run to that hex.
        value: may_mark
        if: card == self
        set: company.can_run_to(hex)

  BLC:
    name: Brown & Sons Lumber Co.
    price: 70
    income: 15
    use: {track_step_lay: {places: [G2, M2, N5, O4, P5], tiles: 445}}

  M&C:
    name: Memphis & Charleston Railroad
    price: 100
    income: 20
    text: >-
      The company that buys it gets two named trains, which outlast it. In each turn, one route that stops at Atlanta and
      Birmingham earns {atlanta_bonus:money} more, and one that stops at Mobile and Nashville earns {mobile_bonus:money} more.
      The company loses both if it gets a new president.
    params: {atlanta_bonus: 20, mobile_bonus: 40}
    vars:
      named_trains: {of: company, type: bool, label: Named trains}
    modifiers:
      atlanta_birmingham:
        name: Atlanta to Birmingham
        value: best_route_bonus
        lasts: game
        if: company.named_trains and route.serves(G8) and route.serves(G4)
        add: atlanta_bonus
      mobile_nashville:
        name: Mobile to Nashville
        value: best_route_bonus
        lasts: game
        if: company.named_trains and route.serves(Q2) and route.serves(A4)
        add: mobile_bonus
    triggers:
      name_trains:
        when: card_moved
        if: e.card == self and e.target.is_company
        do:
          - set: {e.target.company.named_trains: true}
      new_president:
        when: president_changed
        lasts: game
        if: e.company.named_trains and named_trains_lapse
        do:
          - set: {e.company.named_trains: false}

  NDY: {name: New Decatur Yards, price: 120, income: 20, use: {half_price_train: [3, 4, 5]}}

values:
  named_trains_lapse: {type: bool, base: true, text: Whether a company loses its named trains when it gets a new president.}
