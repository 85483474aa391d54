format: 1
rules:
  vars:
    tally: {of: company, type: number, init: 7}
    trail: {type: "list[number]"}
    a: {type: number, init: 1}
    b: {type: number, init: 2}
  endings: {later: {after: operating}, sudden: {text: At once.}}
  actions:
    pay: {args: {amount: {min: -1000, max: 1000}}, do: [{pay: {from: actor, to: actor.company.president, amount: amount / 2}}]}
    dear: {do: [{set: {game.a: 5}}, {pay: {from: actor, to: bank, amount: 101, shortfall: refuse}}]}
    train: {do: [{give: {item: 2, to: actor}}, {give: {item: 3, from: actor, to: pool}}]}
    share: {do: [{give: {item: "ipo.certificates(IR)[1]", to: operator.president}}]}
    count: {do: [{set: {operator.tally: operator.tally + 1, IR.tally: 0}}]}
    forget: {do: [{reset: operator}]}
    swap: {do: [{set: {game.a: game.b, game.b: game.a}}]}
    slide: {do: [{move_price: {company: operator, right: 3, left: 1, down: 2}}]}
    build: {do: [{put_tile: {tile: 57, hex: H7, rotation: 1}}, {put_token: {company: operator, city: "H7.cities[0]"}}]}
    misfit: {do: [{put_tile: {tile: 9, hex: H7}}, {put_token: {company: operator, city: "K4.cities[0]"}}]}
    leave: {do: [{lift_token: {company: operator, hex: H7}}]}
    leap: {do: [{set_phase: 5}, {set_priority: game.priority.next}]}
    stop: {args: {now: [true, false]}, do: [{if: now, then: [{end_game: sudden}], else: [{end_game: later}]}]}
    loop:
      do:
        - repeat: 2
          do:
            - each: n
              in: range(1, 4)
              do:
                - let: {square: n * n}
                - {if: n != 2, set: {game.trail: "game.trail + [square]"}}
    pick:
      do:
        - choose: {name: n, from: [3, 5], by: operator.president.next}
        - set: {game.a: n}
position:
  start: turns
  phase: 3
  players: {A: {cash: 50, shares: {TR: 50}, cards: [SMR]}}
  companies: {TR: {par: 100, cash: 100, trains: [3]}}
cases:
  payments:
    moves:
      - {do: use, action: pay, amount: 21, expect: {TR.cash: 90, A.cash: 60}}
      - {do: use, action: pay, amount: -20, expect: {TR.cash: 100, A.cash: 50}}
      - {do: use, action: dear, refused: cannot pay, expect: {game.a: 1}}
      - {do: use, action: pay, amount: 1000, expect: {TR.cash: 0, A.cash: 150}}
  gifts:
    position: {depot: {2: 1}}
    moves:
      - {do: use, action: train, expect: {TR.trains: [2], pool.trains: [3]}}
      - {do: use, action: train, expect: {TR.trains: [2], pool.trains: [3]}}
      - {do: use, action: share, expect: {A.percent(IR): 10, A.cash: 50}}
  variables:
    moves:
      - {do: use, action: count, expect: {TR.tally: 8, IR.tally: 0, AR.tally: 7}}
      - {do: use, action: forget, expect: {TR.tally: 7, IR.tally: 0}}
      - {do: use, action: swap, expect: {game.a: 2, game.b: 1}}
  board:
    moves:
      - {do: use, action: misfit, expect: {H7.tile: null, K4.tokens: []}}
      - {do: use, action: build, expect: {H7.tile: 57, H7.tokens: [TR], TR.cash: 100}}
      - {do: use, action: leave, expect: {H7.tokens: [], TR.tokens_left: 2}}
      - {do: use, action: slide, expect: {TR.price: 100, "TR.zones": []}}
  a-skipped-phase-still-starts:
    moves:
      - {do: use, action: leap, expect: {game.phase: 5, SMR.held: false, game.priority: B}}
  endings:
    moves:
      - {do: use, action: stop, now: false, expect: {ending: null}}
      - {skip_to: ending != None, expect: {ending: later, game.rounds(operating): 1}}
  at-once:
    moves:
      - {do: use, action: stop, now: true, expect: {ending: sudden}}
  loops:
    moves:
      - {do: use, action: loop, expect: {game.trail: [1, 9, 1, 9]}}
  choices:
    moves:
      - {do: use, action: pick}
      - {by: A, do: choose, choice: 5, refused: turn of B}
      - {do: choose, choice: 4, refused: not among}
      - {do: choose, choice: 5, expect: {game.a: 5}}
