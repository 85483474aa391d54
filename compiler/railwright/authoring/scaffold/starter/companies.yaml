company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]   # the president's certificate first
  tokens: [0, 40]                                # what each station costs, the home first

companies:
  WR: {name: Western Railway, color: red, home: B3}
  MR: {name: Midland Railway, color: green, home: C6}
  ER: {name: Eastern Railway, color: blue, home: B9}
