company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  L&N: {name: Louisville & Nashville Railroad, color: "#1c5aa6", home: A4, tokens: [0, 40, 100, 100], use: {objective: G4}}
  M&O: {name: Mobile & Ohio Railroad, color: "#e2762b", home: Q2, tokens: [0, 40, 100, 100], use: {objective: K2}}
  WRA: {name: Western Railway of Alabama, color: "#c92a35", home: L5, tokens: [0, 40, 100, 100], use: {objective: J7}}
  ATN: {name: "Alabama, Tennessee & Northern Railroad", color: "#3a3d42", home: F1, tokens: [0, 40, 100], use: {objective: L1}}
  ABC: {name: "Atlanta, Birmingham & Coast Railroad", color: "#2f7a43", home: G6, tokens: [0, 40], use: {objective: G4}}
  TAG: {name: "Tennessee, Alabama & Georgia Railway", color: "#e3b505", home: E6, tokens: [0, 40], use: {objective: G4}}

templates:
  objective:
    of: company
    text: When it places a station on {place}, the bank pays it {reward:money}.
    params:
      place: {type: Hex}
      reward: {type: money, value: 100}
    triggers:
      objective:
        when: token_placed
        if: e.city.hex == place
        do:
          - pay: {from: bank, to: self, amount: reward, reason: objective}
