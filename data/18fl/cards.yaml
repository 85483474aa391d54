# Players keep these. A power serves a company that its owner presides over, and using it closes the card.
cards:
  TR:
    name: Tallahassee Railroad
    price: 20
    income: 5
    text: Its owner may close it in the track step of one of their companies, which then lays an extra yellow tile.
    actions:
      lay:
        name: Lay an extra tile
        at: lay_tile
        do:
          - {step: lay_tile, extra: true, where: tile.color == yellow, with: {usual_lay: false}}
          - close: self

  POSC:
    name: Peninsular and Occidental Steamship Company
    price: 40
    income: 10
    params: {bonus: {type: money, value: 20}}
    text: >-
      Its owner may close it in the turn of one of their companies, to give that company a port in Mobile, Jacksonville,
      Tampa or Miami. Until phase 5, each of that company's routes that stops there earns {bonus} more.
    vars:
      marked: {type: Hex, label: Marker}
      marked_for: {type: Company}
    actions:
      port:
        name: Place the port
        args: {place: "[h for h in hexes if port in h.tags]"}
        do:
          - set: {self.marked: place, self.marked_for: operator}
          - close: self
    modifiers:
      port: {value: stop_bonus, lasts: game, if: company == self.marked_for and stop.hex == self.marked, add: bonus}
    triggers:
      expire:
        when: phase_started
        lasts: game
        if: e.phase == 5
        do:
          - set: {self.marked: null, self.marked_for: null}

  TC:
    name: Terminal Company
    price: 70
    income: 15
    min_players: 3
    text: >-
      Its owner may close it to give one of their companies an extra station in any city with track, free and
      unconnected. It takes no slot and blocks nobody. It is placed between the track step and the run, not after a
      station, and no station or hotel may follow it.
    actions:
      station:
        name: Place the extra station
        at: [place_token, company_turn]
        if: game.step in [place_token, run] and turn.tokens_placed == 0
        because: "{name} is used after the track step and before the run, and not after a station."
        args: {city: "[s for s in cities if s.hex.has_track and operator not in s.hex.tokens]"}
        do:
          - put_token: {company: operator, city: city, extra: true, slotless: true}
          - set: {game.token_used: true}
          - close: self

  FECCTC:
    name: Florida East Coast Canal and Transportation Company
    price: 110
    income: 20
    min_players: 4
    use: {free_share: FECR}
    triggers:
      close:
        text: It closes when the Florida East Coast Railway buys a train.
        when: train_moved
        if: e.target == FECR
        do:
          - close: self
