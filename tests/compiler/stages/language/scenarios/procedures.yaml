format: 1
players: 3
position:
  start: turns
  players: {A: {cash: 300, shares: {TR: 50}}, B: {cash: 200, shares: {IR: 60}}, C: {cash: 100}}
  companies:
    TR: {par: 100, cash: 200, stations: [F9]}
    IR: {par: 90, cash: 50, stations: [E2], trains: [2]}
rules:
  vars: &notes
    trail: {type: "list[Holder]"}
    total: {type: number}
    mark: {type: number, reset: turn}
cases:
  arguments-while-and-return:
    rules:
      vars: *notes
      flows:
        count_up:
          args: {limit: number, skip: bool}
          do:
            - each: lap
              in: range(3)
              do:
                - return: skip
                - while: game.total < limit
                  do: [{set: {game.total: game.total + 4}}]
            - set: {game.total: game.total + 100}
      actions:
        go: {args: {skip: [true, false]}, do: [{call: count_up, args: {limit: 10, skip: skip}}, {set: {game.mark: 1}}]}
    moves:
      - {do: use, action: go, skip: true, expect: {game.total: 0, game.mark: 1}}
      - {do: use, action: go, skip: false, expect: {game.total: 112}}

  parts-of-lists:
    moves:
      - expect: {"players[1:]": [B, C], "players[:-1]": [A, B], "players[5:]": [], reversed(players): [C, B, A]}

  turns-inside-a-turn-leave-it-as-it-was:
    rules:
      vars: *notes
      triggers:
        ask:
          when: tile_laid
          do:
            - set: {game.mark: 7}
            - turns: "[IR, TR]"
              as: company
              do:
                - set: {game.trail: "game.trail + [operator]", game.total: game.total + game.mark + turn.tiles_laid}
                - choose: {name: answer, from: [1, 2]}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {deciding: IR, turn.holder: IR, turn.waiting: [TR]}}
      - {do: choose, choice: 1}
      - {do: choose, choice: 2}
      - expect: {game.trail: [IR, TR], game.total: 0, game.mark: 7, operator: TR, turn.tiles_laid: 1, turn.hexes: [F7]}
      - {skip_to: operator == IR, expect: {game.rounds(operating): 1}}

  operate-inside-a-turn-keeps-the-round:
    rules:
      triggers:
        special_issue: {when: tile_laid, do: [{operate: operating_order, do: [{step: issue}]}]}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0}
      - {by: TR, do: issue, shares: 1}
      - {by: IR, do: issue, shares: 1, expect: {operator: TR, step: buy_train, turn.waiting: [IR]}}

  a-round-inside-a-turn-gives-no-second-lay:
    rules:
      flows: {pause: {round: interlude, do: [{pay: {from: bank, to: operator, amount: 1}}]}}
      triggers: {rest: {when: tile_laid, do: [{call: pause}]}}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {TR.cash: 121, step: buy_train, game.round: operating}}

  each-player-buys-a-share:
    rules:
      triggers:
        offer: {when: tile_laid, do: [{each: player, in: players, do: [{step: buy_share, by: player}]}]}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0}
      - {by: A, do: buy_share, company: IR}
      - {by: B, do: buy_share, company: TR}
      - {by: C, do: buy_share, company: TR, expect: {C.percent(TR): 10}}

  an-auction-in-a-stock-turn:
    position: {start: stock}
    rules:
      vars: {leader: {type: Player}, total: {type: number}}
      actions:
        auction:
          at: trading
          counts_as: purchase
          do:
            - require: actor.cash > 0
            - commit: true
            - turns: actor.player.onward
              as: bidder
              until: all_passed
              do:
                - choose: {name: bid, by: bidder, min: game.total + 10, max: bidder.cash, step: 10, optional: true}
                - {if: bid > 0, set: {game.total: bid, game.leader: bidder}}
            - pay: {from: game.leader, to: bank, amount: game.total}
            - hand_turn: game.leader
    moves:
      - {do: use, action: auction}
      - {by: A, do: choose, choice: 15, refused: from 10 to 300 in steps of 10}
      - {by: A, do: choose, choice: 20}
      - {by: B, do: choose, choice: 100, expect: {deciding: A}}  # C cannot raise, and is not asked
      - {by: A, do: pass}
      - {by: B, do: pass, expect: {B.cash: 100, step: trading, deciding: C}}

  turns-until-a-condition:
    rules:
      vars: *notes
      actions:
        go:
          do:
            - {turns: players, as: player, until: count(game.trail) == 5, do: [{set: {game.trail: "game.trail + [player]"}}]}
    moves:
      - {do: use, action: go, expect: {game.trail: [A, B, C, A, B]}}

  those-who-wait-are-sorted-again:
    position: {players: {C: {shares: {AR: 50}}}, companies: {AR: {par: 80}}}
    rules:
      vars: *notes
      actions:
        go:
          do:
            - turns: operating_order
              as: company
              sort_by: operating_order
              do:
                - set: {game.trail: "game.trail + [company]"}
                - {if: company == TR, set_price: {company: AR, price: 125}}
    moves:
      - {do: use, action: go, expect: {game.trail: [TR, AR, IR], turn.waiting: [AR, IR], AR.par: 80}}

  ending-a-turn:
    rules:
      vars: *notes
      triggers: {tired: {when: tile_laid, do: [{end_turn: operator}, {set: {game.total: 1}}]}}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {operator: IR, game.total: 1, TR.price: 100}}

  track-and-station-in-any-order:
    position: {tiles: {F7: [8, 4], G8: [9, 1], H7: [57, 1]}, companies: {TR: {stations: [F9], cash: 500}}}
    rules:
      flows: {operating: {do: [{id: track, step: lay_tile, also: place_token}]}}
    moves:
      - {do: place_token, city: H7, expect: {step: lay_tile, TR.tokens_left: 1}}
      - {do: lay_tile, hex: G10, tile: 58, rotation: 0, expect: {step: buy_train}}

  the-only-move-makes-itself:
    position: {tiles: {G10: [58, 0]}, companies: {TR: {trains: [2]}}}
    rules:
      values: {payout_options: "[revenue / 2]"}
      flows: {operating: {do: [{id: run, step: run, auto: true}, {id: dividend, step: dividend, auto: true}]}}
    moves:
      - {do: pass, expect: {step: buy_train, turn.revenue: 40, TR.cash: 220, A.cash: 310}}

  a-second-lot-gets-cheaper:
    position: {start: auction, players: {A: {cards: [TER]}}}
    rules:
      flows: {auction: {do: [{id: bidding, step: waterfall_auction, discounted: [TER, MF]}]}}
    moves:
      - {do: pass}
      - {do: pass}
      - {do: pass}
      - {do: bid, card: MF, price: 25, expect: {A.cash: 275}}

  habits-apply-only-on-the-site:
    rules: &habits
      site:
        habits:
          modifiers:
            station: {value: waits, if: step == place_token, set: true}
            trains: {value: skips, if: step == buy_train, set: true}
    moves:
      - {do: pass, expect: {step: buy_train}}

  habits-on-the-site:
    position: {on_site: true}
    rules: *habits
    moves:
      - {do: pass, expect: {step: place_token}}
      - {do: pass, expect: {operator: IR}}

  a-named-deck:
    position: {start: auction}
    rules:
      cards: {flood: {name: Flood, deck: events}, boom: {name: Boom, deck: events}}
      actions:
        take: {at: waterfall_auction, do: [{give: {item: flood, to: actor}}, {close: boom}]}
    moves:
      - expect: {events.cards: [flood, boom], flood in cards: false, flood in deck.cards: false, flood.deck: events}
      - {do: bid, card: flood, price: 5, refused: not open for bids}
      - {do: use, action: take, expect: {events.cards: [], events.discards: [boom], flood in cards: true}}
