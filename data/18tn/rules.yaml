use: {two_yellow_tiles: {}}

vars:
  at_war: {of: company, type: bool, label: Civil War}

modifiers:
  war_loss:
    name: Civil War
    text: If all the trains of a company with a war marker run, the route worth least earns nothing.
    value: run_bonus
    if: company.at_war and count(routes) == count(company.trains)
    add: -min(r.revenue for r in routes)
  only_train_at_war:
    text: A company with a war marker and only one train does not run it.
    value: running_trains
    if: company.at_war and count(company.trains) == 1
    set: []
  price_at_war:
    text: The price of a company with a war marker and only one train does not move.
    value: payout_moves
    if: company.at_war and count(company.trains) == 1
    set: 0

triggers:
  peace:
    text: A war marker is removed after the company's next dividend step.
    when: dividend_paid
    if: e.company.at_war
    do:
      - set: {e.company.at_war: false}

templates:
  civil_war:
    of: phase
    text: The Civil War breaks out. Each company that owns a train gets a war marker.
    triggers:
      outbreak:
        when: phase_started
        do:
          - each: company
            in: "[c for c in companies if c.floated and count(c.trains) > 0]"
            do:
              - set: {company.at_war: true}

  early_privates:
    of: phase
    text: In the first operating round, each company may buy one private company at face value, and each player may sell one.
    vars:
      bought_early: {of: company, type: bool}
      sold_early: {of: player, type: bool}
    actions:
      buy_early:
        name: Buy a private company at face value
        at: [company_turn, closing]
        if: game.rounds(operating) == 1
        because: After the first operating round, companies cannot buy private companies until phase 3.
        args:
          card: "[c for c in cards if c.owner.is_player]"
          price: {min: card.price, max: "min(card.price, actor.cash)"}
        do:
          - {require: not actor.company.bought_early, because: "{actor} may buy only one private company in this round."}
          - {require: not card.owner.player.sold_early, because: A player may sell only one private company in this round.}
          - set: {actor.company.bought_early: true, card.owner.player.sold_early: true}
          - pay: {from: actor, to: card.owner, amount: price, reason: Buy a private company}
          - give: {item: card, to: actor}
