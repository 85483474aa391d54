site:
  title: 1846
  options: {first_ed: first-edition, second_ed_co: second-edition-companies}
  cards:
    MS: michigan_southern
    BIG4: big_4
    Pass (1): blank_1
    Pass (2): blank_2
    Pass (3): blank_3
    Pass (4): blank_4
    Pass (5): blank_5
  trains: {3/5: 3of5, 4/6: 4of6, 7/8: 7of8}
  endings: {stalled: dnf}
  position_vars: {markers: marked, own_markers: marked_for}

  spellings:
    emergency_issue:
      match: {type: sell_shares, entity_type: corporation, step: buy_train}
      moves: [{do: use, action: emergency_issue, shares: $shares}]
    issue:
      match: {type: sell_shares, entity_type: corporation, step: [lay_tile, run, dividend, closing]}
      moves: [{do: use, action: issue, shares: $shares}]
    redeem:
      match: {type: buy_shares, entity_type: corporation}
      moves: [{do: use, action: redeem, shares: $shares}]
    share:
      match: {type: buy_shares, entity_type: player}
      moves: [{do: usual}]
    presidency:
      match: {type: buy_shares, entity_type: player}
      moves: [{do: use, action: buy_presidency, company: $company}]
    station:
      match: {type: place_token, entity_type: corporation}
      moves: [{do: usual}]
    pennsylvania_station:
      match: {type: place_token, entity: PRR}
      moves: [{do: use, action: PRR.remote_station}, {do: usual}]
    baltimore_station:
      match: {type: place_token, entity: B&O}
      moves: [{do: use, action: B&O.remote_station}, {do: usual}]
    chicago_station:
      match: {type: place_token, entity: C&WI}
      moves: [{do: use, action: C&WI.station}]
    bankruptcy:
      match: {type: bankrupt}
      moves: [{do: use, action: before_bankruptcy}, {do: usual}]
    # A private company's second tile is given up by its pass, or by whatever the corporation does next.
    second_tile_passed:
      match: {type: pass, entity_type: company, during: lay}
      moves: [{do: pass}]
    no_second_tile:
      match: {type: pass, entity: [MC, O&I, LM]}
      moves: []
    second_tile_given_up:
      match: {type: [pass, place_token, buy_company, run_routes, dividend, buy_train], entity_type: corporation, during: lay}
      moves: [{do: pass}, {do: usual}]
    second_tile_given_up_to_issue:
      match: {type: sell_shares, entity_type: corporation, during: lay}
      moves: [{do: pass}, {do: use, action: issue, shares: $shares}]
    second_tile_given_up_to_redeem:
      match: {type: buy_shares, entity_type: corporation, during: lay}
      moves: [{do: pass}, {do: use, action: redeem, shares: $shares}]
    second_tile_given_up_for_a_marker:
      match: {type: assign, entity_type: company, during: lay}
      moves: [{do: pass}, {do: usual}]
    second_tile_given_up_for_chicago:
      match: {type: place_token, entity: C&WI, during: lay}
      moves: [{do: pass}, {do: use, action: C&WI.station}]

  habits:
    vars:
      # A bankrupt player's corporations, by falling price.
      presided: {type: "list[Company]", reset: turn}
    modifiers:
      # The site's tests are loose. They count what the company could raise, and look for no legal lay.
      track_waits: {value: waits, if: step == lay_tile, final: could_lay(company) or could_place(company)}
      track_skips: {value: skips, if: step == lay_tile, set: not could_lay(company) and not could_place(company)}
      trains_wait:
        value: waits
        if: >-
          step == buy_train and not is_minor(company) and not in_receivership(company)
          and sum(train_weight(t) for t in company.trains) < train_limit(company)
          and (company.cash >= 1 and any(c != company and c.parred and any(not obsolete(t) for t in c.trains) for c in companies)
          or cheapest_train != None
          and company.cash + (independents_cash(company) if 1 <= count(company.trains) <= 2 else 0) >= cheapest_train.price)
        set: true
      last_chance:
        value: waits
        if: >-
          step == closing and (privates_for_sale and company.cash >= 1 and any(c.owner.is_player for c in cards)
          or any(count(c.lay_hexes) > 0 and c.used_lay == 0 for c in company.cards) or has_chicago_station_left(company))
        set: true
      receivers_shares_look_saleable:
        value: turn_waits
        if: >-
          turn.purchases == 0 and any(in_receivership(c) and c.has_paid_once and player.percent(c) > 0
          and pool.percent(c) < pool_limit(c) for c in market_order)
        set: true
      no_new_order_after_bankruptcy:
        value: operating_order
        if: count(game.presided) > 0
        final: "[h.company for h in turn.waiting]"
      # Such a turn would change nothing. A stalled game has hundreds, which is more work than one move may set off.
      idle_independents:
        value: operates
        if: is_minor(company) and company.cash < least_tile_cost and not company.has_route
        set: false
      automatic_play_goes_on: {value: endings_wait, if: in_receivership(operator), set: true}
      blanks_stay_open: {value: all_closed, if: count(players) > 2 and game.phase < III, set: false}
      usual_station_in_chicago:
        value: token_cost
        if: city == D6.cities[3] and has_chicago_station_left(company)
        final: 0
    actions:
      before_bankruptcy:
        at: company_turn
        do:
          - if: count(emergency_issues(actor.company)) > 0
            call: emergency_issue
            args: {company: actor.company, shares: max(emergency_issues(actor.company))}
          - set: {game.presided: "[c for c in market_order if c.president == actor.company.president]"}
    triggers:
      # The site sells by falling price, which decides how the markers are stacked.
      bankrupt_sells_in_order:
        when: bankrupt
        do:
          - each: company
            in: "[c for c in game.presided if c in turn.sold and c.price > 0]"
            do:
              - move_price: {company: company, right: 1}
              - move_price: {company: company, left: 1}
      token_for_token:
        when: token_placed
        if: e.city == D6.cities[3] and 'C&WI'.owner == e.company and 'C&WI'.used_station == 0
        do:
          - add_token: {company: e.company, cost: 80}
      end_before_a_decision:
        when: turn_started
        if: not in_receivership(e.company) or count(e.company.trains) > 0 and e.company.has_route
        do: [{call: close_and_end}]
      end_with_the_round:
        when: turn_ended
        if: count(turn.waiting) == 0
        do: [{call: close_and_end}]

# Only the habits above ask for these.
values:
  independents_cash:
    text: What a corporation could gain by buying the independents that players own, for the least price.
    args: {company: Company}
    base: sum(max(0, c.cash - 1) for c in companies if is_minor(c) and c.floated) if company.parred and company.cash >= 1 else 0
  means:
    text: A company's cash, with all that it could raise before it lays track.
    args: {company: Company}
    base: >-
      company.cash + (max(0, issue_limit(company)) * issue_price(company) if may_deal(company) else 0)
      + (independents_cash(company) if count(company.trains) <= 3 else 0)
  has_chicago_station_left:
    text: Whether a company could still use the Chicago and Western Indiana.
    args: {company: Company}
    type: bool
    base: "'C&WI'.owner == company and 'C&WI'.used_station == 0 and company not in D6.tokens"
  could_lay:
    text: Whether a company has a lay left, and the means for a tile or a free one in sight.
    args: {company: Company}
    type: bool
    base: >-
      turn.tiles_laid < lay_allowance(company) and (means(company) >= least_tile_cost
      or company == IC and any(land_grant in h.tags and h.tile == None for h in hexes)
      or any(c.used_lay == 0 and any(h.tile == None for h in c.lay_hexes) for c in company.cards))
  could_place:
    text: Whether a company has a station left, the means for its cheapest, and a city for one.
    args: {company: Company}
    type: bool
    base: >-
      turn.tokens_placed == 0 and company.tokens_left > 0
      and (has_chicago_station_left(company) or means(company) >= company.next_token_cost
      or company.reserved_hex != None and company not in company.reserved_hex.tokens
      and means(company) >= token_cost(company, company.reserved_hex.cities[0]))
      and (any(s.kind == city and s.open_to(company) for s in company.reach)
      or company in [PRR, 'B&O'] and company.reserved_hex.cities[0].open_to(company))
