format: 1
id: mergers
name: Mergers
description: One company takes over another, or small companies become a large one, alone or together.

params:
  least_merger_price: {type: money, value: 100, text: The least that the prices of a merger count as.}
  most_merger_price: {type: money, value: 200, text: The most that the prices of a merger count as.}
  most_in_merger: {type: number, value: 10, text: How many companies may merge at once.}
  most_of_one_owner: {type: number, value: 6, text: How many of them may have the same president.}
  stations_after_merger: {type: number, value: 2, text: How many stations a merged company may keep.}

# While a company is being formed, these say from which companies, and which one it is.
vars:
  merging: {type: "list[Company]", reset: turn}
  unwilling: {type: "list[Company]", reset: turn}
  forming: {type: Company, reset: turn}
  founders: {type: "list[Player]", reset: turn}

values:
  may_take_over:
    text: Whether a company may take over another.
    args: {company: Company, other: Company}
    type: bool
    base: other.president == company.president
  # Only a president gets anything for the old company, so by default no other player may hold shares of it.
  may_merge:
    text: Whether a company takes part in merger rounds.
    args: {company: Company}
    type: bool
    base: company.parred and all(p == company.president or p.shares(company) == 0 for p in players)
  may_convert: {args: {company: Company}, type: bool, base: true, text: Whether a company may convert by itself.}
  may_be_formed:
    text: Whether a company that has not been started may be formed by a conversion or a merger.
    args: {company: Company}
    type: bool
    base: true
  merger_needs_consent: {type: bool, base: true, text: Whether another player's company joins a merger only if they agree.}
  companies_to_form:
    text: The companies that can be formed now.
    type: "list[Company]"
    base: "[c for c in companies if not c.parred and not c.closed and may_be_formed(c)]"
  merger_partners:
    text: The companies that may join a merger, which are those with a station in a city that one of its members reaches.
    args: {group: "list[Company]"}
    type: "list[Company]"
    base: >-
      [c for c in market_order
      if may_merge(c) and c not in group + game.unwilling and count(group) < most_in_merger
      and count(member for member in group if member.president == c.president) < most_of_one_owner
      and any(any(s in member.reach for s in c.stations) for member in group)]
  conversion_price:
    text: The price of the company that a conversion forms.
    args: {company: Company}
    type: money
    base: price_at_most(max(least_merger_price, company.price), par)
  merger_price:
    text: The price of the company that a merger forms.
    args: {group: "list[Company]"}
    type: money
    base: >-
      price_at_most(min(most_merger_price, max(least_merger_price,
      max(c.price for c in group) + min(c.price for c in group))), par)
  finds_president:
    text: Whether an owner has two of a merger's companies, or can buy a share of the new one.
    args: {group: "list[Company]"}
    type: bool
    base: >-
      count(unique(c.president for c in group)) < count(group)
      or any(p.cash >= merger_price(group) and p.certificate_count < cert_limit(p) for p in [c.president for c in group])
  can_buy_in:
    text: Whether a player can buy a share of the company that is being formed.
    args: {player: Player}
    type: bool
    base: >-
      ipo.percent(game.forming) > 0 and player.cash >= game.forming.price
      and player.certificate_count < cert_limit(player)
      and player.percent(game.forming) + 100 / game.forming.share_count <= hold_limit(player, game.forming)
  single_buyers:
    text: The players who are offered one share after a merger.
    type: "list[Player]"
    base: game.forming.president.onward

flows:
  absorb:
    args: {company: Company, heir: Company}
    text: Its cash, trains, private companies and stations go to the company that takes over, and it closes.
    do:
      - let: {places: company.stations}
      - {id: cash, pay: {from: company, to: heir, amount: company.cash, reason: merger}}
      - {id: trains, give: {item: company.trains, from: company, to: heir}}
      - {id: cards, give: {item: company.cards, to: heir}}
      - {id: close, close: company}
      - id: stations
        each: city
        in: "[s for s in places if heir not in s.tokens]"
        do:
          - put_token: {company: heir, city: city, forced: true, extra: heir.tokens_left == 0}

  remove_stations:
    args: {company: Company, keep: number, decider: Holder}
    text: The company takes back stations until it has one to a hex and no more than it may keep.
    do:
      - while: count(company.stations) > min(keep, count(unique(s.hex for s in company.stations)))
        do:
          - let: {places: "[s.hex for s in company.stations]"}
          - choose:
              name: station_to_remove
              by: decider
              from: "[s for s in company.stations if count(unique(places)) > keep or count(h for h in places if h == s.hex) > 1]"
          - lift_station: {company: company, city: station_to_remove}

  merger_round:
    name: Merger round
    round: merger
    do:
      - id: merger_turns
        text: In operating order, each company with only one shareholder may convert, lead a merger or pass.
        turns: "[c for c in operating_order if may_merge(c)]"
        as: company
        do:
          - {id: merger, window: merger}

  convert_company:
    args: {company: Company}
    do:
      - {id: choice, choose: {name: new_company, by: company, from: companies_to_form}}
      - let: {owner: company.president}
      - set: {game.merging: "[company]", game.forming: new_company, game.founders: "[owner]"}
      - {id: price, set_price: {company: new_company, price: "conversion_price(company)"}}
      - {id: certificate, give: {item: "ipo.certificates(new_company)[0]", to: owner}}
      - {id: assets, call: absorb, args: {company: company, heir: new_company}}
      - {id: founders, call: founders_buy}
      - {id: others, call: each_buys_one, args: {buyers: "owner.onward[1:]"}}
      - {id: discards, step: discard_train}

  invite_to_merger:
    args: {partner: Company}
    text: Another player's company joins only if that player agrees.
    do:
      - if: merger_needs_consent and partner.president != game.merging[0].president
        then:
          - choose: {name: agrees_to_merge, by: partner, from: [true, false]}
          - {if: not agrees_to_merge, set: {game.unwilling: "game.unwilling + [partner]"}}
          - return: not agrees_to_merge
      - set: {game.merging: "game.merging + [partner]"}

  gather_partners:
    args: {leader: Company}
    text: The leader may add more companies, one at a time, each reached by one that is in the merger already.
    do:
      - while: count(merger_partners(game.merging)) > 0
        do:
          - choose:
              name: further_partner
              by: leader
              from: merger_partners(game.merging)
              optional: count(game.merging) == 1 or finds_president(game.merging)
          - return: further_partner == None
          - {call: invite_to_merger, args: {partner: further_partner}}

  merge_companies:
    args: {leader: Company, partner: Company}
    do:
      - set: {game.merging: "[leader]"}
      - {id: partner, call: invite_to_merger, args: {partner: partner}}
      - {id: partners, call: gather_partners, args: {leader: leader}}
      - {id: called_off, return: count(game.merging) == 1 or not finds_president(game.merging)}
      - {id: choice, choose: {name: new_company, by: leader, from: companies_to_form}}
      - let:
          group: "[c for c in market_order if c in game.merging]"
          charter: new_company.tokens_left
      - set:
          game.forming: new_company
          game.founders: "[p for p in group[0].president.onward if p in [c.president for c in group]]"
      - {id: price, set_price: {company: new_company, price: merger_price(group)}}
      - id: exchange
        each: company
        in: group
        do:
          - give: {item: "[s for s in ipo.certificates(new_company) if not s.is_president][-1]", to: company.president}
          - {id: assets, call: absorb, args: {company: company, heir: new_company}}
      - id: stations
        call: remove_stations
        args:
          company: new_company
          keep: stations_after_merger
          decider: "new_company if new_company.president != None else game.founders[0]"
      - id: spare_tokens
        repeat: count(new_company.stations) + new_company.tokens_left - charter
        do:
          - discard_token: new_company
      - {id: founders, call: founders_buy}
      - {id: others, call: each_buys_one, args: {buyers: single_buyers}}
      - {id: discards, step: discard_train}

  founders_buy:
    text: In turn, each owner may buy any number of shares. The last who can must buy one, if there is no president yet.
    do:
      - each: founder
        in: game.founders
        do:
          - step: buy_share
            by: founder
            times: game.forming.share_count
            extra: true
            where: share.company == game.forming
            optional: game.forming.president != None or founder != [p for p in game.founders if can_buy_in(p)][-1]

  each_buys_one:
    args: {buyers: "list[Player]"}
    text: In turn, each of these players may buy one share.
    do:
      - each: buyer
        in: buyers
        do:
          - {step: buy_share, by: buyer, extra: true, where: share.company == game.forming}

templates:
  takeovers:
    of: game
    params: {first_phase: {type: Phase}}
    actions:
      take_over:
        name: Take over a company
        text: >-
          From phase {first_phase}, a company may in its turn take over another that has the same president. It pays the
          players the market price for their shares of that one, which closes. It gets that one's cash, trains, cards and
          stations, keeps one station to a hex, and discards down to its train limit.
        at: company_turn
        if: game.phase >= first_phase
        because: No company is taken over before phase {first_phase}.
        args:
          target: >-
            [c for c in market_order if c != operator and may_take_over(operator, c)
            and operator.cash >= c.price * sum(p.shares(c) for p in players)]
        do:
          - commit: true
          - each: player
            in: players
            do:
              - pay: {from: operator, to: player, amount: player.shares(target) * target.price, reason: merger}
          - {call: absorb, args: {company: target, heir: operator}}
          - {call: remove_stations, args: {company: operator, keep: count(operator.stations), decider: operator}}
          - step: discard_train

  conversions:
    of: game
    actions:
      convert:
        name: Convert
        text: >-
          A company may convert into one that has not been started, at the highest par price that is not above its own
          or {least_merger_price}. Its president gets the president's certificate for nothing, and the new company takes over
          all that it has. The president may buy any number of shares, and then each other player one.
        at: merger
        if: may_convert(operator) and count(companies_to_form) > 0
        because: "{actor} cannot convert at its price, or there is no company left to form."
        do:
          - commit: true
          - {call: convert_company, args: {company: operator}}

  group_mergers:
    of: game
    actions:
      merge:
        name: Merge
        text: >-
          Up to {most_in_merger} companies, and {most_of_one_owner} of one owner, may merge into one that has not been
          started. Each that joins must have a station that one already in the merger reaches, and its owner must agree.
          Add their highest and lowest prices, and bring the sum within {least_merger_price} to {most_merger_price}: the
          new price is the highest par price that is not above that. Each old company is exchanged for one share, and the
          new one takes over all that it has. It keeps {stations_after_merger} stations at most, on different hexes. The
          owners may buy any number of shares, and one of them must become president. Then each player may buy one.
        at: merger
        if: count(companies_to_form) > 0
        because: There is no company left to form.
        uses: {count: 1, per: turn}
        args:
          partner: >-
            [c for c in merger_partners([operator])
            if finds_president([operator, c]) or count(merger_partners([operator, c])) > 0]
        do:
          - commit: true
          - {call: merge_companies, args: {leader: operator, partner: partner}}
    triggers:
      first_president:
        topic: Change of president
        text: The first owner to have two shares of a merged company swaps them for the president's certificate.
        when: shares_moved
        if: >-
          e.company == game.forming and e.company.president == None and e.target.is_player
          and e.target.percent(e.company) >= sum(s.percent for s in ipo.certificates(e.company) if s.is_president)
        do:
          - give: {item: reversed(e.target.certificates(e.company)), to: ipo}
          - give: {item: "[s for s in ipo.certificates(e.company) if s.is_president]", to: e.target}
