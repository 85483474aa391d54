format: 1
players: 3
position:
  start: turns
  phase: 3
  tiles: {G4: [441a, 5], G6: [6, 5], H7: [8, 2]}
  players: {A: {cash: 100, cards: [SNAR, M&C], shares: {ABC: 60}}}
  companies: {ABC: {par: 90, cash: 200, trains: [2], stations: [G6]}}
cases:
  half-to-one-and-a-half-times-face-value:
    moves:
      - {do: use, action: buy_private, card: SNAR, price: 61, refused: price}
      - {do: use, action: buy_private, card: SNAR, price: 19, refused: price}
      - {do: use, action: buy_private, card: SNAR, price: 60, expect: {ABC.cash: 140}}
  none-in-phase-2:
    position: {phase: 2}
    moves:
      - {do: use, action: buy_private, card: SNAR, price: 40, refused: in this phase}

  coal-goes-where-a-train-can-run:
    moves:
      - {do: use, action: buy_private, card: SNAR, price: 40}
      - {do: use, action: SNAR.mark, place: E6, refused: may not put}
      - {do: use, action: SNAR.mark, place: G4, refused: may not put}
      - {do: use, action: SNAR.mark, place: H5}
      - {do: use, action: SNAR.mark, place: G6, refused: used}
      - {skip_to: run, do: run, routes: [{train: 2, stops: [G6, H5]}], expect: {turn.revenue: 60}}
  no-coal-without-a-train:
    position: {companies: {ABC: {trains: []}}}
    moves:
      - {do: use, action: buy_private, card: SNAR, price: 40}
      - {do: use, action: SNAR.mark, place: G6, refused: may not put}
  the-site-allows-any-distance:
    position: {on_site: true}
    moves:
      - {do: use, action: buy_private, card: SNAR, price: 40}
      - {do: use, action: SNAR.mark, place: E6, refused: may not put}
      - {do: use, action: SNAR.mark, place: G4, expect: {SNAR.marked: G4}}
  coal-outlasts-its-private:
    position:
      phase: 4
      depot: {4: 0}
      companies: {ABC: {cash: 1080, trains: []}}
      vars: {SNAR.marked: H5, SNAR.marked_for: ABC}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 5, expect: {SNAR.owner: removed, "stop_bonus(ABC, H5.stops[0], 5)": 10}}
      - expect: {"stop_bonus(TAG, H5.stops[0], 5)": 0}
  the-6-train-removes-it:
    position:
      phase: 5
      depot: {5: 0}
      companies: {ABC: {cash: 630, trains: []}}
      vars: {SNAR.marked: H5, SNAR.marked_for: ABC}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 6, expect: {"stop_bonus(ABC, H5.stops[0], 5)": 0}}

  atlanta-to-birmingham:
    position: {phase: 4, companies: {ABC: {trains: [4]}}}
    moves:
      - {do: use, action: buy_private, card: M&C, price: 50}
      - {skip_to: run, do: run, expect: {turn.revenue: 120}}
  mobile-to-nashville:
    position:
      phase: 5
      tiles: {C4: [57, 0], E4: [9, 0], G4: [442a, 0], I4: [9, 0], K4: [14, 0], M4: [9, 0], O4: [8, 1], P3: [9, 1]}
      companies: {ABC: {trains: [5], stations: [G6, G4]}}
      vars: {ABC.named_trains: true}
    moves:
      - {skip_to: run, do: run, routes: [{train: 5, stops: [A4, C4, G4, K4, Q2]}], expect: {turn.revenue: 220}}
  a-new-president-loses-the-named-trains:
    position: &rival
      start: stock
      rounds: {stock: 1}
      players: {A: {shares: {ABC: 30}}, B: {shares: {ABC: 30}}}
      vars: {ABC.named_trains: true}
    moves:
      - {do: sell_shares, company: ABC, shares: 1, expect: {ABC: {president: B, named_trains: false}}}
  but-not-on-the-site:
    position: {<<: *rival, on_site: true}
    moves:
      - {do: sell_shares, company: ABC, shares: 1, expect: {ABC: {president: B, named_trains: true}}}

  the-half-price-train-is-the-one-of-the-turn:
    position: {companies: {ABC: {cash: 400, cards: [NDY]}, TAG: {trains: [2]}}}
    moves:
      - {skip_to: buy_train, do: use, action: NDY.buy}
      - {do: buy_train, train: 3, expect: {ABC.cash: 310, NDY.owner: removed}}
      - {do: buy_train, train: 3, refused: only one train}
  and-cannot-be-the-second:
    position: {companies: {ABC: {cash: 400, cards: [NDY]}, TAG: {trains: [2]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3}
      - {do: use, action: NDY.buy, refused: could not be completed}
  the-president-helps-with-a-half-price-train:
    position: {companies: {ABC: {cash: 50, trains: [], cards: [NDY]}}}
    moves:
      - {skip_to: buy_train, do: use, action: NDY.buy}
      - {do: buy_train, train: 3, expect: {ABC: {cash: 0, trains: [3]}, NDY.owner: removed}}
      - expect: {A.cash: 90}  # $40 is paid, and the next round's income of $30 has come.
  but-only-if-it-is-compulsory:
    position: {companies: {ABC: {cash: 50, cards: [NDY]}, TAG: {trains: [2]}}}
    moves:
      - {skip_to: run, do: run}
      - {do: payout}
      - {do: use, action: NDY.buy, refused: could not be completed}
