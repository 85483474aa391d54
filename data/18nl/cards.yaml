cards:
  P1:
    name: Amsterdamsche Omnibus-Maatschappij
    price: 20
    income: 0
    use: {blocks: F5, cheap_lay: {place: F5, discount: 40}}
  P2:
    name: Geldersch-Overijsselsche Lokaalspoorweg-Maatschappij
    price: 40
    income: 5
    use: {blocks: [F17, G16], early_station: [E4, F9, F15, F19, H13, I4, I10, J5, K10]}
  P3: {name: De Veluwe, price: 70, income: 10, use: {blocks_cities: F9, exchange: DV}}
  P4:
    name: De Twentsche Electrische Tramweg-Maatschappij
    price: 110
    income: 10
    use: {blocks_cities: F19, free_share: NCS}
  P5:
    name: Hollandsche IJzeren Spoorweg-Maatschappij
    price: 160
    income: 10
    use: {blocks_cities: [E4, E6], presidency: HIS}
  P6: {name: Spoorweg-Maatschappij Zuid Beveland, price: 200, income: 15, use: {blocks: [J3, K2], presidency: NFL}}

templates:
  cheap_lay:
    of: card
    text: >-
      Once, in its track step, the company that owns it may lay the first tile on {place} for {discount:money} less,
      unconnected and on top of its usual lay.
    params: {place: {type: Hex}, discount: {type: money}}
    actions:
      lay:
        name: Lay its tile
        at: lay_tile
        if: actor.is_company and place.tile == None
        because: A company must own {name} to use it, and {place} must be empty.
        uses: 1
        do:
          - {step: lay_tile, hexes: place, unconnected: true, extra: true, with: {terrain_cost: place.cost - discount}}

  early_station:
    of: card
    text: >-
      Once, as its station for a turn, the company that owns it may place one for nothing and unconnected, on one of
      these hexes that has no track yet: {places}.
    params: {places: {type: "list[Hex]"}}
    actions:
      station:
        name: Place its station
        at: place_token
        if: actor.is_company
        because: A company must own {name} to use it.
        uses: 1
        do:
          - {step: place_token, hexes: places, where: not city.hex.has_track, unconnected: true, free: true}

  # Only P2 can place a station where there is no track, and a block keeps that out too.
  blocks_cities:
    of: card
    text: While a player owns it, no station may go on a hex that it blocks and that has no track.
    params: {blocked: {type: "list[Hex]"}}
    use: {blocks: blocked}
    modifiers:
      no_station:
        forbid: place_token
        if: city.hex in blocked and not city.hex.has_track and self.owner.is_player
        because: "{city} is closed while a player owns {name}."
