company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  SR: {name: Southern Railway, color: "#2f7a43", home: F17, tokens: [0, 40, 100, 100]}
  GMO: {name: "Gulf, Mobile, and Ohio Railroad", color: "#c92a35", home: G6, tokens: [0, 40, 100, 100]}
  L&N:
    name: Louisville and Nashville Railroad
    color: "#1c5aa6"
    home: B13
    tokens: [0, 40, 100, 100]
    modifiers:
      floats_at_once: {text: It floats as soon as it is founded., value: float_percent, set: 20}
  IC:
    name: Illinois Central Railroad
    color: "#e3b505"
    home: D7
    tokens: [0, 40, 100]
    shares: [30, 10, 10, 10, 10, 10, 10, 10]
  NC&StL: {name: "Nashville, Chattanooga, and St. Louis Railroad", color: "#e2762b", home: H15, tokens: [0, 40]}
  TC: {name: Tennessee Central Railway, color: "#3a3d42", home: F11, tokens: [0, 40]}
