params:
  chattanooga_award: {type: money, value: 50}
  new_orleans_award: {type: money, value: 100}
  new_orleans_bonus: {type: money, value: 10}
  assisted_trains: {type: "list[Train]", value: [5, 6, 2D, 4D, 5D]}
  fee: {type: money, value: 50}

vars:
  had_a_turn: {of: company, type: bool}
  chattanooga_reached: {type: bool}
  new_orleans: {of: company, type: bool}
  trains_run: {of: company, type: "list[Train]", reset: round}
  debt: {of: player, type: money, label: Debt}

values:
  stock_turn: sell_buy_or_buy_sell
  hold_limit: 70
  most_price: floor(card.price * 3 / 2)
  # No sum of money is too much to raise, so the president may sell at will and help with any train.
  emergency_ceiling: bank_size

  usual_lay: {type: bool, base: true, text: "Whether a lay is one of the turn's own, and not one that a power grants."}
  powers_upgrade: {type: bool, base: false, text: Whether a private company's extra lay may be an upgrade.}
  earns_new_orleans: {type: bool, base: true, text: Whether a station in New Orleans earns its award and its bonus.}
  in_last_round: {args: {train: Train}, type: bool, base: false, text: Whether a type of train rusts after this round.}
  may_be_assisted:
    text: Whether the president may assist with a train from this seller.
    args: {source: Holder}
    type: bool
    base: source == depot
  can_sell_a_share:
    text: Whether a player can sell a share of a company without changing its president.
    args: {player: Player, company: Company}
    type: bool
    base: >-
      company.parred and pool.percent(company) < pool_limit(company)
      and any(not s.is_president for s in player.certificates(company))
      and (company.president != player or all(p == player or p.percent(company) < player.percent(company) for p in players))
  must_borrow:
    text: Whether a company that must buy a train cannot pay for the cheapest, and its president can sell nothing more.
    args: {company: Company}
    type: bool
    base: >-
      count(company.trains) == 0 and must_own_train(company)
      and company.cash + company.president.cash < min(t.price for t in game.bank_trains)
      and not any(can_sell_a_share(company.president, c) for c in companies)

modifiers:
  from_the_president:
    text: A company buys private companies only from its own president.
    value: saleable
    if: card.owner != operator.president
    set: false
  first_round_sale:
    text: In the first operating round, a company may buy the Alabama Great Southern or the Birmingham Southern at face value.
    value: privates_for_sale
    if: game.phase == 2
    set: true
  first_round_cards: {value: saleable, if: "game.phase == 2 and card not in [AGS, BS]", set: false}
  first_round_least: {value: least_price, if: game.phase == 2, set: card.price}
  first_round_most: {value: most_price, if: game.phase == 2, set: card.price}

  first_turn_lays:
    text: In its first turn, a company may lay two tiles.
    value: lay_allowance
    if: not company.had_a_turn
    set: 2
  one_upgrade:
    text: Of the two tiles of a company's first turn, only one may be an upgrade.
    forbid: lay_tile
    if: usual_lay and turn.upgrades > 0 and hex.color != white
    because: "{company} has made an upgrade in this turn."
  new_orleans:
    name: New Orleans bonus
    text: A route that stops in New Orleans earns {new_orleans_bonus} more for a company that has earned that bonus.
    value: route_bonus
    if: company.new_orleans and route.serves(I1)
    add: new_orleans_bonus

  spent_trains:
    text: A train that rusts after this round cannot be bought from a company that has run with it.
    forbid: buy_train
    if: >-
      source.is_company and in_last_round(train)
      and count(t for t in source.trains if t == train) <= count(t for t in source.company.trains_run if t == train)
    because: That train has run, and rusts after this round.
  presidents_stay:
    text: A sale for a train may change no presidency.
    forbid: sell_shares
    if: emergency and changes_president
    because: A sale for a train may change no presidency.

  assistance:
    text: >-
      A company that has a train, and at least half the price of a new one of {assisted_trains}, may buy it with its
      president's help. The president pays the rest, and {fee} to the bank, from cash in hand.
    value: credit
    if: train in assisted_trains and may_be_assisted(source) and count(payer.trains) > 0 and 2 * payer.cash >= train.price
    set: min(payer.company.president.cash - fee, train.price - payer.cash)
  loan:
    text: >-
      A president who cannot pay for the cheapest train that a company must have, and can sell nothing more, pays what
      is missing and {fee} all the same, and owes the rest to the bank. There is no bankruptcy.
    value: credit
    if: source == depot and train.price == min(t.price for t in game.bank_trains) and must_borrow(payer.company)
    set: train.price
  debts_count: {name: Debt, value: score, add: -player.debt}

triggers:
  first_turn_over:
    when: turn_ended
    do:
      - set: {e.company.had_a_turn: true}
  note_trains_run:
    when: routes_run
    if: e.revenue > 0
    do:
      - set: {e.company.trains_run: e.company.trains}

  chattanooga:
    text: The first company to lay a tile on B10 and so reach Chattanooga gets {chattanooga_award} from the bank.
    when: tile_laid
    if: e.hex == B10 and not game.chattanooga_reached and e.company.reaches(B12)
    do:
      - pay: {from: bank, to: e.company, amount: chattanooga_award}
      - set: {game.chattanooga_reached: true}
  new_orleans:
    text: >-
      A company that places a station in New Orleans gets {new_orleans_award} from the bank. Until phase 6, each of its
      routes that stops there earns {new_orleans_bonus} more.
    when: token_placed
    if: e.city.hex == I1 and earns_new_orleans
    do:
      - pay: {from: bank, to: e.company, amount: new_orleans_award}
      - set: {e.company.new_orleans: game.phase < 6}
  new_orleans_ends:
    when: phase_started
    if: e.phase == 6
    do:
      - {each: company, in: companies, do: [{set: {company.new_orleans: false}}]}

  president_pays:
    when: cash_short
    do:
      - let: {president: e.payer.company.president, due: e.amount + fee}
      - set: {president.debt: "president.debt + max(0, due - president.cash)"}
      - pay: {from: president, to: bank, amount: due}
      - pay: {from: bank, to: e.payer, amount: e.amount}
  repay:
    text: Whatever a player gets goes first to their debt.
    when: paid
    if: e.payee.player.debt > 0
    do:
      - let: {player: e.payee.player, repaid: "min(e.payee.player.debt, e.payee.cash)"}
      - pay: {from: player, to: bank, amount: repaid}
      - set: {player.debt: player.debt - repaid}
  interest:
    text: As a stock round ends, each debt grows by half, rounded up.
    when: round_ended
    if: e.round == stock
    do:
      - {each: player, in: players, do: [{set: {player.debt: ceil(player.debt * 3 / 2)}}]}

funding:
  buy_train: [treasury, {source: president_cash, company_trains: true}, president_sales]
