cards:
  AGS:
    name: Alabama Great Southern Railroad
    price: 30
    income: 15
    text: Once, at any point of its turn, the company that owns it may lay an extra yellow tile, connected and free.
    actions:
      lay: {name: Lay its tile, use: extra_yellow_tile, at: [company_turn, closing], uses: 1}

  BS:
    name: Birmingham Southern Railroad
    price: 40
    income: 10
    text: >-
      In its track step, the company that owns it may lay up to two extra yellow tiles, connected and free. Both must be
      laid in the same operating round.
    vars:
      lapsed: {type: bool}
    actions:
      lay:
        name: Lay a tile
        use: extra_yellow_tile
        at: lay_tile
        uses: 2
        if: not self.lapsed
        because: The second tile of {name} was not laid in the round of the first.
    triggers:
      lapse:
        when: round_ended
        if: self.used_lay > 0
        do:
          - set: {self.lapsed: true}

  M&M:
    name: Meridian and Memphis Railway
    price: 50
    income: 15
    text: Once, the company that owns it may place its station for a turn at half price.
    vars:
      placing: {type: bool, reset: turn}
    actions:
      station:
        name: Place a station at half price
        at: place_token
        uses: 1
        if: actor.is_company
        because: A company must own {name} to use it.
        do:
          - set: {self.placing: true}
          - {step: place_token, with: {token_cost: company.next_token_cost / 2}}

  MC:
    name: Mississippi Central Railway
    price: 60
    income: 5
    use: {free_train: 2+}
    text: A company can buy it only in operating rounds 2 to 4, and with room for a train. It then closes.
    modifiers:
      while_the_train_runs:
        value: saleable
        if: card == self and (game.rounds(operating) > 4 or count(operator.trains) >= train_limit(operator))
        set: false
    triggers:
      close:
        when: card_moved
        if: e.card == self and e.target.is_company
        do:
          - close: self

  M&O: {name: Mobile & Ohio Railway, price: 70, income: 5, use: {train_discount: {trains: [3+, 4+], discount: 100}}}

templates:
  extra_yellow_tile:
    action:
      if: actor.is_company
      because: A company must own this to use it.
      do:
        - step: lay_tile
          extra: true
          free: true
          where: tile.color == yellow or powers_upgrade
          with: {usual_lay: false, track_rule: permissive}
