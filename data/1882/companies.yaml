company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  CN:
    name: Canadian National
    color: orange
    home: none
    # These are the neutral tokens: five that other companies place, and one for the North West Rebellion's move.
    tokens: [0, 0, 0, 0, 0, 0]
    neutral_tokens: true
    text: >-
      Every neutral token on the map is its station, and it places none itself. It can be founded only while there is
      one.
    modifiers:
      no_stations: {value: token_allowance, final: 0}
      needs_a_token:
        forbid: par
        if: count(self.stations) == 0
        because: "{company} can be founded only while a neutral token is on the map."

  CNR: {name: Canadian Northern, color: green, home: D8, tokens: [0, 40, 100], vars: {neutral_left: 1}}
  HBR: {name: Hudson Bay Railway, color: yellow, home: G11, tokens: [0, 40, 100], vars: {neutral_left: 1}}
  CPR: {name: Canadian Pacific Railway, color: red, home: I5, tokens: [0, 40, 100, 100]}
  GT: {name: Grand Trunk Pacific, color: black, home: L8, tokens: [0, 40, 100], vars: {neutral_left: 1}}

  SC:
    name: Saskatchewan Central Railroad
    color: blue
    home: none
    tokens: [0]
    vars: {neutral_left: 1}
    text: >-
      Only the player who owns the private company Saskatchewan Central can found it, paying the par price once for the
      president's certificate. That closes the private company. If the next train is a 3, 4, 5 or 6, the spare of that
      type goes on top of the depot. Its home station then goes at once in any city, in a free slot or in place of a
      neutral token.
    modifiers:
      by_its_private:
        forbid: par
        if: player != SCP.owner
        because: Only the owner of the private company Saskatchewan Central can found {company}.
      one_share_paid: {value: share_price, if: share.is_president, mul: 1 / 2}
    triggers:
      founded:
        when: parred
        do:
          - close: SCP
          - call: add_spare_train
          - call: place_sc_home

  QLL:
    name: Qu'Appelle, Long Lake Railroad Co.
    color: purple
    home: J10
    tokens: [0, 40]
    vars: {neutral_left: 1}
    modifiers:
      shared_home: {value: shares_home_hex, set: true}
