company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  JHR:
    name: Jingha Railway
    color: "#c92a35"
    home: C9-1
    tokens: [0, 40, 60]
    use: {destination: {place: D12, bonus: 30}}
  SSL:
    name: Shenshan Line
    color: "#2f7a43"
    home: B18-0
    tokens: [0, 40, 60]
    use: {destination: {place: C13, bonus: 20}}
  CDL:
    name: Changda Line
    color: "#1c5aa6"
    home: A19
    tokens: [0, 40, 60, 80]
    use: {destination: {place: E17, bonus: 20}}
  HJR:
    name: Hanji Railway
    color: "#e2762b"
    home: F6
    tokens: [0, 40, 60, 80]
    use: {destination: {place: G9, bonus: 20}}
  TJL:
    name: Taijiao Line
    color: "#7b4b9e"
    home: E3
    tokens: [0, 40, 60, 80]
    use: {destination: {place: H4, bonus: 20}}
  LYR:
    name: Lanyan Railway
    color: "#4fb3dc"
    home: F16
    tokens: [0, 40, 60]
    use: {destination: {place: H14, bonus: 20}}
  JZR:
    name: Jingzhan Railway
    color: "#3a3d42"
    home: C9-0
    tokens: [0, 40, 60]
    use: {destination: {place: B6, bonus: 40}}
  ZDR:
    name: Zidong Railway
    color: "#e3b505"
    home: G11
    tokens: [0, 40, 60]
    use: {destination: {place: F12, bonus: 40}}

templates:
  destination:
    of: company
    text: Each of its routes that stops both at its home and on {place} earns {bonus:money} more.
    params: {place: {type: Hex}, bonus: {type: money}}
    modifiers:
      destination:
        name: Destination
        value: route_bonus
        if: route.serves(self.home) and route.serves(place)
        add: bonus
