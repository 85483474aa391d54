company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  B: {name: Chemins de Fer de L'État Belge, color: "#2b2b2b", home: H6, tokens: [0, 40, 100, 100]}
  GCL: {name: Grande Compagnie du Luxembourg, color: "#2f7a43", home: I9, tokens: [0, 40, 100, 100]}
  Nord: {name: Chemin de Fer du Nord, color: "#1c5aa6", home: I3, tokens: [0, 40, 100]}
  # NBDS has both cities of its hex reserved, and settles in one.
  NBDS: {name: Noord-Brabantsch-Duitsche Spoorweg-Maatschappij, color: "#e3b505", home: E11, tokens: [0, 40, 100]}
  HSM: {name: Hollandsche IJzeren Spoorweg Maatschappij, color: "#c92a35", home: D6, tokens: [0, 40]}
  NFL: {name: Noord-Friesche Locaal, color: "#7fae3e", home: A9, tokens: [0, 40]}
