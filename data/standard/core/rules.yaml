modifiers:
  sell_first:
    forbid: sell_shares
    if: turn.purchases > 0 and (stock_turn == sell_buy or stock_turn == sell_buy_or_buy_sell and turn.sold_first)
    because: "{player} may not sell after this turn's purchase."
  no_buying_back:
    forbid: buy_share
    if: player.has_sold(share.company)
    because: "{player} has sold that company in this round, and cannot buy it back."

triggers:
  train_limit:
    when: phase_started
    do:
      - step: discard_train

flows:
  pay_income:
    do:
      - each: card
        in: "[c for c in cards if c.held]"
        do:
          - pay: {from: bank, to: card.owner, amount: income(card), reason: income}
  raise_sold_out:
    do:
      - each: company
        in: "[c for c in operating_order if sold_out(c)]"
        do:
          - move_price: {company: company, up: 1}

templates:
  blocks:
    of: card
    text: While a player owns it, no tile may be laid on {places:or}.
    params: {places: {type: "list[Hex]"}}
    modifiers:
      block:
        forbid: lay_tile
        if: hex in places and self.owner.is_player
        because: "{hex} is closed while a player owns {name}."

  free_share:
    of: card
    text: Its first buyer gets a share of {company}.
    params: {company: {type: Company}}
    triggers:
      share:
        when: card_moved
        if: e.card == self and e.source == deck
        do:
          - give: {item: "[s for s in ipo.certificates(company) if not s.is_president][0]", to: e.target}

  exports_trains:
    of: game
    text: >-
      After each set of operating rounds, and whenever all pass in the opening auction once a card is sold, the next
      train in the depot leaves the game as if bought. Only these types do: {trains}.
    params: {trains: {type: "list[Train]"}}
    triggers:
      after_set:
        when: round_started
        if: e.round == stock and game.rounds(operating) > 0 and game.next_train in trains
        do:
          - give: {item: game.next_train, to: removed}
      after_passes:
        when: all_passed
        if: game.next_train in trains
        do:
          - give: {item: game.next_train, to: removed}

  incremental_capital:
    of: game
    modifiers:
      price: {value: share_price, set: share.company.price * share.percent * share.company.share_count / 100}
      payee: {value: share_payee, if: share.holder == ipo, set: share.company}
      capital: {value: float_capital, set: 0}
      dividends: {value: dividend_payee, set: holder if holder.is_player else company if holder == ipo else None}

  sells_in_blocks:
    of: game
    modifiers:
      once:
        forbid: sell_shares
        if: company in turn.sold
        because: "{player} has sold {company} in this turn. Shares of one company go in one block."
