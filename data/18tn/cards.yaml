cards:
  TCC:
    name: Tennessee Copper Co.
    price: 20
    income: 5
    use: {track_step_lay: {places: H17, tiles: [7, 8, 9]}}
  ETWCR:
    name: East Tennessee & Western Carolina Railroad
    price: 40
    income: 10
    use: {track_step_lay: {places: F19, tiles: [7, 8, 9]}}
  MCR:
    name: Memphis & Charleston Railroad
    price: 70
    income: 15
    use: {track_step_lay: {places: H3, tiles: [5, 6, 57]}}
  OWR:
    name: Oneida & Western Railroad
    price: 100
    income: 20
    use: {track_step_lay: {places: E16, tiles: [7, 8, 9]}}
  LNR:
    name: Louisville and Nashville Railroad
    price: 175
    text: Its buyer gets the president's certificate of L&N and sets its par. L&N floats at once, and this closes.
    triggers:
      found:
        when: card_moved
        if: e.card == self and e.source == deck
        do:
          - {step: par, by: e.target, for: L&N, free: true, extra: true}
          - close: self
