company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]
  tokens: [0, 40, 100]

companies:
  GMO: {name: "Gulf, Mobile and Ohio Railroad", color: black, home: H6, tokens: [0, 40, 100, 100]}
  IC: {name: Illinois Central Railroad, color: green, home: A1}
  L&N: {name: Louisville and Nashville Railroad, color: blue, home: C9}
  Fr: {name: Frisco, color: red, home: E1}
  WRA: {name: Western Railway of Alabama, color: purple, home: E11}
