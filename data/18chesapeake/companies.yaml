company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  PRR: {name: Pennsylvania Railroad, color: "#2f7a43", home: F2, tokens: [0, 40, 60, 80]}
  PLE: {name: Pittsburgh and Lake Erie Railroad, color: "#2b2b2b", home: A3, tokens: [0, 40, 60]}
  SRR: {name: Strasburg Rail Road, color: "#c92a35", home: H4, tokens: [0, 40]}
  B&O: {name: Baltimore & Ohio Railroad, color: "#1c5aa6", home: H6-0, tokens: [0, 40, 60]}
  C&O: {name: Chesapeake & Ohio Railroad, color: "#4fb3dc", home: G13, tokens: [0, 40, 60, 80]}
  LV: {name: Lehigh Valley Railroad, color: "#e3b505", home: J2, tokens: [0, 40]}
  C&A: {name: Camden & Amboy Railroad, color: "#e2762b", home: J6, tokens: [0, 40]}
  N&W: {name: Norfolk & Western Railway, color: "#7b3f2f", home: C13, tokens: [0, 40, 60]}
