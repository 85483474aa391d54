format: 1
id: loans
name: Loans
description: Companies borrow from the bank, pay interest and repay.

params:
  loan_size: {type: money, value: 50, text: What it costs to repay a loan.}
  loan_proceeds: {type: money, value: loan_size, text: What a loan brings in.}
  most_loans: {type: number, value: 3, text: How many loans a company may have.}
  loan_interest: {type: money, value: 5, text: The interest on one loan.}
  loan_moves: {type: number, value: 0, text: "How many cells a price moves left for a loan, and back as it is repaid."}

vars:
  loans: {of: company, type: number, label: Loans}
  old_loans: {of: company, type: number}  # those that it had as the operating round began

values:
  loan_limit: {args: {company: Company}, base: most_loans, text: How many loans a company may have.}
  borrowing_room:
    text: What the loans that a company may still take would bring in.
    args: {company: Company}
    type: money
    base: loan_proceeds * max(0, loan_limit(company) - company.loans)
  interest_due:
    text: The interest that a company owes in an operating round.
    args: {company: Company}
    type: money
    base: loan_interest * company.old_loans

triggers:
  note_old_loans:
    when: round_started
    if: e.round == operating
    do:
      - each: company
        in: companies
        do:
          - set: {company.old_loans: company.loans}
  loans_cancelled:
    topic: Credit
    text: The loans of a company that closes are cancelled.
    when: company_closed
    do:
      - set: {e.company.loans: 0, e.company.old_loans: 0}
  forced_loans:
    text: >-
      A loan brings in {loan_proceeds}, and is repaid for {loan_size}. A company may have {most_loans}. One that must
      borrow for a payment takes as few as will do.
    when: cash_short
    if: e.payer.is_company
    do:
      - {call: borrow, args: {company: e.payer.company, amount: e.amount}}

flows:
  borrow:
    args: {company: Company, amount: money}
    text: The company takes as few loans as will raise the money, up to {most_loans} in all. Each brings in {loan_proceeds}.
    do:
      - let: {taken: "min(ceil(amount / loan_proceeds), loan_limit(company) - company.loans)"}
      - return: taken <= 0
      - {id: cash, pay: {from: bank, to: company, amount: taken * loan_proceeds, reason: loan}}
      - {id: debt, set: {company.loans: company.loans + taken}}
      - {id: price, move_price: {company: company, left: taken * loan_moves}}

  repay:
    args: {company: Company, repaid: number}
    text: The company pays the bank {loan_size} for each loan that it repays.
    do:
      - {id: cash, pay: {from: company, to: bank, amount: repaid * loan_size, reason: repayment}}
      - {id: debt, set: {company.loans: company.loans - repaid}}
      - {id: price, move_price: {company: company, right: repaid * loan_moves}}

  pay_interest:
    name: Interest
    args: {company: Company}
    text: >-
      The company pays the bank {loan_interest} for each loan that it had as the round began. If it is short, it first
      takes more loans.
    do:
      - let: {owed: interest_due(company)}
      - {id: borrow, call: borrow, args: {company: company, amount: owed - company.cash}}
      - id: payment
        if: company.cash >= owed
        then:
          - pay: {from: company, to: bank, amount: owed, reason: interest}
        else:
          - {id: default, call: default_on_interest, args: {debtor: company, owed: owed}}

  repay_loans:
    name: Repayment
    args: {company: Company}
    text: The company must repay loans, at {loan_size} each, for as long as it has the cash.
    do:
      - {call: repay, args: {company: company, repaid: "min(company.loans, company.cash // loan_size)"}}

  offer_repayment:
    do:
      - window: repayment

  default_on_interest:
    args: {debtor: Company, owed: money}
    text: >-
      If a company cannot pay its interest, its president pays the rest, and must sell shares if need be. If even that
      is not enough, the bank takes what there is, and the company's price moves one cell left.
    do:
      - let: {player: debtor.president, missing: owed - debtor.cash}
      - {id: treasury, pay: {from: debtor, to: bank, amount: debtor.cash, reason: interest}}
      - id: sales
        repeat: sum(player.shares(c) for c in companies)
        do:
          - if: player.cash < missing
            step: sell_shares
            by: player
            optional: false
            where: (shares - 1) * company.price < missing - player.cash
      - {id: penalty, if: player.cash < missing, move_price: {company: debtor, left: 1}}
      - {id: president, if: player != None, pay: {from: player, to: bank, amount: missing, reason: interest}}

  pass_on_loans:
    args: {company: Company, heir: Company}
    text: The loans go to the company that takes over, even past its limit.
    do:
      - set: {heir.loans: heir.loans + company.loans, heir.old_loans: heir.old_loans + company.old_loans}
      - set: {company.loans: 0, company.old_loans: 0}

templates:
  loans_for_trains:
    of: game
    modifiers:
      credit:
        topic: Credit
        text: >-
          A company with no train borrows what it lacks for one from the bank, before anybody else pays: up to
          {most_loans} loans in all, of {loan_proceeds} each.
        value: credit
        if: step == buy_train and payer.is_company and count(payer.trains) == 0 and not source.is_company
        add: borrowing_room(payer.company)

  loans_for_track:
    of: game
    modifiers:
      credit:
        topic: Credit
        text: "A company borrows what it lacks for track: up to {most_loans} loans in all, of {loan_proceeds} each."
        value: credit
        if: step == lay_tile and payer.is_company
        add: borrowing_room(payer.company)

  voluntary_loans:
    of: game
    actions:
      take_loan:
        name: Take a loan
        text: At any time in its turn, a company may take a loan of {loan_proceeds}, until it has {most_loans}.
        at: [company_turn, buy_train]
        if: operator.loans < loan_limit(operator)
        because: "{actor} has all the loans that it may have."
        do:
          - {call: borrow, args: {company: operator, amount: loan_proceeds}}
      repay_loan:
        name: Repay a loan
        text: After its interest, a company may repay loans, at {loan_size} each.
        at: repayment
        if: operator.loans > 0 and operator.cash >= loan_size
        because: "{actor} has no loan, or not the cash to repay one."
        do:
          - {call: repay, args: {company: operator, repaid: 1}}

  # A title that wants these elsewhere in the turn calls the two flows itself.
  interest_after_dividend:
    of: game
    triggers:
      interest:
        text: >-
          After its dividend step, a company pays the bank {loan_interest} for each loan that it had as the round began,
          and takes more loans if it is short. What is still missing comes from its president, who must sell shares if
          need be. If even that is not enough, its price moves one cell left.
        when: dividend_paid
        if: e.company.loans > 0
        do:
          - {call: pay_interest, args: {company: e.company}}
          - call: offer_repayment

  loans_lower_final_prices:
    of: game
    triggers:
      final_prices:
        text: At the end, each company's price first moves one cell left for each loan that it has.
        when: scoring
        do:
          - each: company
            in: companies
            do:
              - move_price: {company: company, left: company.loans}

  presidents_owe_loans:
    of: game
    modifiers:
      debts:
        text: At the end, a president loses {loan_size} for each loan of the company.
        value: score
        add: -loan_size * sum(c.loans for c in companies if c.president == player)
