format: 1
id: southern
extends: standard/classic
include: [standard/market-ending, standard/one-bank-train, standard/private-powers]
name: Southern rules
description: What 18AL, 18GA and 18TN have in common.

values:
  stock_turn: sell_buy_or_buy_sell
  most_price: 1.5 * card.price
  has_room_for:
    text: Whether the certificate limit lets a player buy a private company from another player.
    args: {player: Player, card: Card}
    type: bool
    base: player.certificate_count + card_weight(card) <= cert_limit(player)

actions:
  trade_private:
    name: Buy a private company from a player
    text: In any stock round, a turn's purchase may be another player's private company, at any agreed price.
    at: trading
    counts_as: purchase
    args:
      card: "[c for c in cards if c.owner.is_player and c.owner != actor and saleable(c) and has_room_for(actor.player, c)]"
      price: {min: 1, max: actor.cash}
    do:
      - pay: {from: actor, to: card.owner, amount: price}
      - give: {item: card, to: actor}

endings:
  bank:
    text: The bank runs out of money. The current operating round is finished, or in a stock round the next one.
    # If one dividend sets off both endings, the price is the reason.
    if: not any(end in c.zones for c in companies)
    after: operating
  stock_market: {after: operating}

site:
  habits:
    vars:
      last_train_from_bank: {type: bool, reset: turn}
    modifiers:
      trade_at_the_limit: {value: has_room_for, set: true}
      further_lay: {value: waits, if: step == lay_tile and turn.tiles_laid < lay_allowance(company), set: true}
      # The company has a private company's lay left, or could buy one. Its hexes need not be empty.
      private_lay:
        value: waits
        if: >-
          step == lay_tile and any(has_lay_left(c)
          and (c.owner == company or c.owner.is_player and privates_for_sale and company.cash >= least_price(c)) for c in cards)
        set: true
      # The site's test leaves out the limit of one train, except straight after a purchase from the bank.
      second_bank_train:
        value: waits
        if: >-
          step == buy_train and count(turn.bank_trains) > 0 and not game.last_train_from_bank
          and sum(train_weight(t) for t in company.trains) < train_limit(company)
          and any(t.price <= company.cash for t in game.bank_trains)
        set: true
    triggers:
      note_the_seller:
        when: train_moved
        if: e.target == operator
        do:
          - set: {game.last_train_from_bank: not e.source.is_company}
