format: 1
id: treasury-shares
name: Treasury shares
description: A company sells its unsold shares to the pool, buys them back, and may pay out half of its revenue.

values:
  issue_price: {args: {company: Company}, base: company.price, text: What the bank pays for a share that a company issues.}
  redemption_price: {args: {company: Company}, base: company.price, text: What a company pays for a share that it redeems.}
  issue_limit:
    text: How many shares a company may issue.
    args: {company: Company}
    base: min(ipo.shares(company), pool_limit(company) * company.share_count // 100 - pool.shares(company))

flows:
  issue_to_pool:
    args: {company: Company, shares: number, price: number}
    text: The company puts these shares in the pool, and the bank pays it for them.
    do:
      - pay: {from: bank, to: company, amount: shares * price, reason: issue}
      - give: {item: "[s for s in ipo.certificates(company) if not s.is_president][:shares]", to: pool}

templates:
  # These two are for actions, so that a title says when they may be used: `redeem: {use: redeem_shares, at: ...}`.
  issue_shares:
    action:
      args: {shares: {min: 1, max: issue_limit(actor.company)}}
      do:
        - {call: issue_to_pool, args: {company: actor.company, shares: shares, price: issue_price(actor.company)}}

  redeem_shares:
    action:
      args:
        shares:
          min: 1
          max: >-
            min(count(s for s in pool.certificates(actor.company) if not s.is_president),
            actor.cash // max(1, redemption_price(actor.company)))
      do:
        - pay: {from: actor, to: bank, amount: shares * redemption_price(actor.company), reason: redemption}
        - give: {item: "[s for s in pool.certificates(actor.company) if not s.is_president][:shares]", to: ipo}

  half_dividends:
    of: game
    params: {multiple: {type: money, value: 10}}
    modifiers:
      half:
        text: A company may also keep half of its revenue, rounded down to a multiple of {multiple}, and pay out the rest.
        value: payout_options
        add: "[revenue - revenue // (2 * multiple) * multiple]"
