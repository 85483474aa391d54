format: 1
text: Mechanisms of titles that are not bundled, each said in rules alone.
players: 3
position:
  start: turns
  phase: 3
  tiles: {G10: [58, 0]}
  players: {A: {cash: 100, shares: {TR: 50}}, B: {cash: 100}}
  companies: {TR: {par: 100, cash: 300, trains: [3]}}
cases:
  a-destination:
    text: Linking home and destination pays once, and brings a station there. Runs between the two then earn more.
    rules:
      vars:
        destination: {of: company, type: Hex}
        arrived: {of: company, type: bool}
      companies:
        TR: {vars: {destination: G12}}
      triggers:
        arrive:
          when: tile_laid
          do:
            - each: c
              in: "[c for c in companies if c.has_operated and not c.arrived]"
              do:
                - if: any(s.hex == c.destination for s in c.home.cities[0].reach(c))
                  then:
                    - set: {c.arrived: true}
                    - pay: {from: bank, to: c, amount: 100}
                    - put_token: {company: c, city: "c.destination.cities[0]"}
      modifiers:
        through_run: {value: route_bonus, if: company.home in route.hexes and company.destination in route.hexes, add: 40}
      values: {lay_allowance: 2}
    moves:
      - {do: lay_tile, hex: E8, tile: 9, rotation: 2, expect: {TR: {cash: 300, arrived: false}}}
      - {do: lay_tile, hex: G12, tile: 57, rotation: 0, expect: {TR: {cash: 400, stations: [F9-0, G12-0]}}}
      - {do: run, expect: {turn.revenue: 100}}
  a-full-city-cuts-the-way:
    position:
      tiles: {G12: [57, 0]}
      companies: {IR: {stations: [G12]}}
    moves:
      - expect: {"[s.hex for s in F9.cities[0].reach(TR)]": [G10, G12], "[s.hex for s in F9.cities[0].reach(IR)]": [G10, G12, G14]}
  a-tile-subsidy:
    rules:
      map: {hexes: {E8: {tags: subsidy}}}
      triggers:
        subsidy:
          when: tile_laid
          if: e.first_track and subsidy in e.hex.tags
          do:
            - pay: {from: bank, to: e.company, amount: 20}
    moves:
      - {do: lay_tile, hex: E8, tile: 9, rotation: 2, expect: {TR.cash: 320}}
      - {skip_to: game.rounds(operating) == 2, do: lay_tile, hex: E8, tile: 23, rotation: 5, expect: {TR.cash: 320}}
  a-second-home:
    text: Its slot is kept free until the company's first turn.
    position:
      tiles: {G12: [57, 0]}
      players: {B: {shares: {UR: 50}}}
      companies: {UR: {par: 65}}
    rules:
      modifiers:
        kept:
          forbid: place_token
          if: city.hex == G12 and not UR.has_operated and city.slots - count(city.tokens) == 1
          because: The last slot is kept.
      triggers:
        second_home:
          when: turn_started
          if: e.company == UR
          do:
            - put_token: {company: UR, city: "G12.cities[0]"}
    moves:
      - {do: pass, expect: {step: run}}
      - {skip_to: operator == UR, expect: {UR.stations: [G12-0, B7-0]}}
  a-station-moves-and-a-tile-follows:
    text: A neutral company fills a home that is left.
    position: {companies: {TR: {cards: [SIR], stations: [F9]}}, tiles: {G12: [57, 0]}}
    rules:
      cards:
        SIR:
          actions:
            relocate:
              uses: 1
              if: actor.is_company and not turn.has_run
              args:
                old: operator.stations
                new: "[c for c in cities if c.hex in [G12, J11] and count(c.tokens) < c.slots]"
              do:
                - lift_token: {company: operator, hex: old.hex, reserve: false}
                - {if: old.hex == operator.home, put_token: {company: UR, city: old}}
                - put_token: {company: operator, city: new}
                - require: operator in new.tokens
                - {step: lay_tile, hexes: new.hex, extra: true, optional: true}
    moves:
      - {do: use, action: SIR.relocate, old: F9-0, new: G12-0, expect: {F9.tokens: [UR], TR.tokens_left: 2}}
      - {do: lay_tile, hex: G12, tile: 14, rotation: 0, refused: off the map}
      - {do: pass}
      - {skip_to: game.rounds(operating) == 2, expect: {TR.stations: [G12-0]}}
  a-port-that-is-assigned-each-round:
    text: Its player picks a port and a company. Once a company owns it, the bonus outlives the card.
    position: {start: stock, players: {B: {cards: [SIR]}}}
    rules:
      flows:
        operating:
          do:
            - {id: assign, before: turns, window: round_start, by: SIR.owner}
      cards:
        SIR:
          vars: {port: {type: Hex}, client: {type: Company}}
          actions:
            offer:
              at: round_start
              uses: {count: 1, per: round}
              if: actor.is_player
              args: {place: "[h for h in hexes if port in h.tags]", target: operating_order}
              do:
                - set: {self.port: place, self.client: target}
            move:
              uses: {count: 1, per: round}
              if: actor.is_company and not turn.has_run
              args: {place: "[h for h in hexes if port in h.tags]"}
              do:
                - set: {self.port: place}
          triggers:
            bought:
              when: card_moved
              if: e.card == self and e.target.is_company
              do:
                - set: {self.client: e.target.company}
            lapsed:
              when: card_closed
              lasts: game
              if: e.card == self and e.source.is_player
              do:
                - set: {self.client: null}
          modifiers:
            bonus:
              value: stop_bonus
              lasts: game
              if: game.phase < 6 and company == self.client and stop.hex == self.port
              add: 20 * count(t for t in stop.hex.tags if t == port)
      actions:
        leap: {do: [{set_phase: 5}]}
    moves:
      - {skip_to: round_start, by: B, do: use, action: SIR.offer, place: B11, target: TR, expect: {step: lay_tile}}
      - {do: use, action: buy_private, card: SIR, price: 40}
      - {do: use, action: SIR.move, place: G10}
      - {do: use, action: leap, expect: {SIR.owner: removed}}
      - {skip_to: run, do: run, expect: {turn.revenue: 60}}
