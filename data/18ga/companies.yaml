company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  ACL: {name: Atlantic Coast Line, color: "#3a3d42", home: J12, tokens: [0, 40, 100, 100]}
  CoG: {name: Central of Georgia Railroad, color: "#c92a35", home: F6, tokens: [0, 40, 100, 100]}
  G&F: {name: Georgia and Florida Railroad, color: "#4fb3dc", home: H4, tokens: [0, 40]}
  GA: {name: Georgia Railroad, color: "#2f7a43", home: D10, tokens: [0, 40, 100, 100]}
  W&A:
    name: Western and Atlantic Railroad
    color: "#6f3f9b"
    home: D4
    tokens: [0, 40]
    modifiers:
      shared_home:
        text: Others may place stations in Atlanta before it does, as long as one city stays free.
        value: shares_home_hex
        set: true
  SAL: {name: Seaboard Air Line, color: "#e3b505", home: G13, tokens: [0, 40, 100]}
