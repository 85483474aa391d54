company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  PRR: {name: Pennsylvania Railroad, color: "#2f7a43", home: H12, tokens: [0, 40, 100, 100]}
  NYC: {name: New York Central Railroad, color: "#3a3d42", home: E19, tokens: [0, 40, 100, 100]}
  CPR: {name: Canadian Pacific Railroad, color: "#c92a35", home: A19, tokens: [0, 40, 100, 100]}
  B&O: {name: Baltimore & Ohio Railroad, color: "#1c5aa6", home: I15, tokens: [0, 40, 100]}
  C&O: {name: Chesapeake & Ohio Railroad, color: "#4fb3dc", home: F6, tokens: [0, 40, 100]}
  # ERIE has both cities of its hex reserved, and settles in one.
  ERIE: {name: Erie Railroad, color: "#e3b505", home: E11, tokens: [0, 40, 100]}
  NYNH: {name: "New York, New Haven & Hartford Railroad", color: "#e2762b", home: G19-0, tokens: [0, 40]}
  B&M: {name: Boston & Maine Railroad, color: "#7fae3e", home: E23, tokens: [0, 40]}
