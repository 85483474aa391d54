format: 1
id: minors
extends: standard/classic
name: Minor companies
description: Small companies that one player owns whole, and that share their revenue with that player.

params:
  owner_percent: 50

values:
  # A title marks its minors with the template below, or gives this a formula such as `minor in company.tags`.
  is_minor: {args: {company: Company}, type: bool, base: false, text: Whether a company is a minor.}

templates:
  minor:
    of: company
    text: It is a minor company.
    modifiers:
      minor: {value: is_minor, set: true}

modifiers:
  minors_first:
    text: Minors operate first, and then the other floated companies, highest price first.
    value: operating_order
    set: >-
      [c for c in companies if is_minor(c) and c.floated and not c.parred]
      + [c for c in market_order if c.floated and is_minor(c)]
      + [c for c in market_order if c.floated and not is_minor(c)]
  minors_split:
    text: A minor pays {owner_percent}% of its revenue to its owner, and keeps the rest.
    value: payout_options
    if: is_minor(company)
    final: "[revenue * owner_percent / 100]"
  minors_get_no_capital:
    topic: Minor companies
    text: A minor gets no capital for floating.
    value: float_capital
    if: is_minor(company)
    final: 0
  minors_are_held_whole:
    topic: Minor companies
    text: One player owns all of a minor.
    value: hold_limit
    if: is_minor(company)
    final: 100
  minors_never_sell_out:
    topic: Minor companies
    text: A minor never counts as sold out.
    value: sold_out
    if: is_minor(company)
    final: false
  minors_are_not_founded:
    topic: Minor companies
    text: A minor is not founded at a par price.
    forbid: par
    if: is_minor(company)
    because: "{company} is a minor, and is not founded at a par price."
  minors_are_not_sold:
    topic: Minor companies
    text: A minor's certificate cannot be sold.
    forbid: sell_shares
    if: is_minor(company)
    because: A minor's certificate cannot be sold.

flows:
  operating:
    do:
      # A minor has only one way to pay, so its owner is not asked.
      - {id: dividend, step: dividend, auto: true}

  start_minor:
    args: {company: Company, owner: Player}
    text: The player takes the minor's certificate, and it operates from then on.
    do:
      - give: {item: ipo.certificates(company), to: owner}
      - float: company

  absorb_minor:
    args: {company: Company, buyer: Company}
    text: >-
      The buyer gets the minor's cash and trains, and the minor closes. Its stations become extra stations of the buyer,
      except on a hex where that has one.
    do:
      - let: {places: company.stations}
      - pay: {from: company, to: buyer, amount: company.cash, reason: takeover}
      - give: {item: company.trains, from: company, to: buyer}
      - close: company
      - each: city
        in: "[s for s in places if buyer not in s.hex.tokens]"
        do:
          - put_token: {company: buyer, city: city, extra: true, forced: true}
