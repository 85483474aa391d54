company_defaults:
  shares: [40, 20, 20, 20]
  tokens: [0, 20, 20, 20]

companies:
  LN: {name: Louisville and Nashville Railroad, color: navy, home: B5}
  Plant: {name: The Plant System, color: teal, home: B15}
  SR: {name: Southern Railway, color: green, home: B23-1}
  SAL: {name: Seaboard Air Line, color: orange, home: B23-0}
  ACL: {name: Atlantic Coast Line, color: purple, home: G20}
  FECR: {name: Florida East Coast Railway, color: red, home: K28}
