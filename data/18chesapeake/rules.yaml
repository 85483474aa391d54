use: {exports_trains: [2, 3, 4]}

values:
  bid_multiple: 5
  only_top_bid_binds: true

# The rest is for two players.
triggers:
  large_presidencies:
    text: >-
      With two players, each president's certificate is 30% and there are seven shares of 10%, except in the
      company of Cornelius Vanderbilt.
    when: game_started
    if: count(players) == 2
    do:
      - each: company
        in: "[c for c in companies if c != CV.founds and ipo.percent(c) == 100]"
        do:
          - reshape: {company: company, percents: [30, 10, 10, 10, 10, 10, 10, 10]}
  rest_to_pool:
    text: With two players, a company's unsold shares go to the pool as it floats.
    when: floated
    if: count(players) == 2
    do:
      - give: {item: ipo.certificates(e.company), to: pool}

modifiers:
  burn:
    value: burned_share
    if: count(players) == 2 and player != share.company.president
    set: pool.certificates(share.company)[-1]
  empty_pool:
    value: sold_out
    if: count(players) == 2
    set: pool.percent(company) == 0
