company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]
  tokens: [0, 80, 80, 80]

companies:
  PRR:
    name: Pennsylvania Railroad
    color: red
    home: F20
    tokens: [0, 80, 80, 80, 80]
    use: {reserved_city: E11, remote_station: {place: E11, remote_cost: 60}}
  NYC: {name: New York Central Railroad, color: black, home: D20}
  B&O:
    name: Baltimore & Ohio Railroad
    color: blue
    home: G19
    use: {reserved_city: H12, remote_station: {place: H12, remote_cost: 100}}
  C&O: {name: Chesapeake & Ohio Railroad, color: "#8fd3f4", home: I15}
  ERIE: {name: Erie Railroad, color: yellow, home: E21, use: {reserved_city: D20}}
  GT: {name: Grand Trunk Railway, color: orange, home: B16, tokens: [0, 80, 80]}
  IC:
    name: Illinois Central Railroad
    color: green
    home: K3
    use: {reserved_city: I5}
    modifiers:
      land_grant:
        text: The Illinois Central lays yellow tiles free on its land grant (E5, F6, G5, H6 and J4). It still pays for a border.
        value: tile_cost
        if: land_grant in hex.tags and tile.color == yellow
        final: 0
    triggers:
      subsidy:
        text: When it is founded, the bank pays it its par price once.
        when: parred
        do:
          - pay: {from: bank, to: self, amount: e.price, reason: subsidy}

  # The independents, which the rules call minors. Each goes with the private company of its name.
  MS: {name: Michigan Southern, color: pink, home: C15, shares: [100], tokens: [0], use: minor}
  BIG4: {name: Big 4, color: "#00a7a7", home: G9, shares: [100], tokens: [0], use: minor}

vars:
  reserved_hex: {of: company, type: Hex}

templates:
  reserved_city:
    of: company
    text: A slot on {place} is kept for it until phase {until}. Its station there costs {cost}.
    params:
      place: {type: Hex}
      cost: {type: money, value: 40}
      until: {type: Phase, value: IV}
    vars: {reserved_hex: place}
    modifiers:
      cheaper: {value: token_cost, if: city.hex == place, set: cost}
    triggers:
      reserve:
        when: game_started
        do:
          - reserve: {city: "place.cities[0]", company: self}
      release:
        when: phase_started
        if: e.phase == until
        do:
          - release: {hex: place, company: self}

  remote_station:
    of: company
    text: For {remote_cost}, it may place its station for a turn on {place} without reaching it.
    params: {place: {type: Hex}, remote_cost: {type: money}}
    actions:
      remote_station:
        name: Place a station without reaching its city
        at: place_token
        if: place.cities[0] not in self.reach
        because: The track of {name} reaches that city.
        do:
          - {step: place_token, hexes: place, unconnected: true, with: {token_cost: remote_cost}}
