company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  AS: {name: Almelo-Salzbergen, color: "#2f7a43", home: E16, tokens: [0, 40, 100, 100]}
  NCS: {name: Nederlandsche Centraal, color: "#c92a35", home: F13, tokens: [0, 40, 100, 100]}
  DV: {name: De Veluwe, color: "#3a3d42", home: G8, tokens: [0, 40, 100, 100]}
  MES: {name: Maatschappij tot Exploitatie van Staatsspoorwegen, color: "#4fb3dc", home: J7, tokens: [0, 40, 100]}
  HIS: {name: Hollandsche IJzeren Spoorweg, color: "#1c5aa6", home: E6-0, tokens: [0, 40, 100]}
  NZO: {name: Nederlandsche Zuid-Ooster, color: "#e3b505", home: H13-0, tokens: [0, 40, 100]}
  ZHE: {name: Zuid-Hollandsche Electrische Spoorweg-Maatschappij, color: "#7fae3e", home: G2-1, tokens: [0, 40]}
  NRS: {name: Nederlandsche Rhijnspoorweg-Maatschappij, color: "#e2762b", home: E6-1, tokens: [0, 40]}
  NFL:
    name: Noord Friesche Lokaal
    color: "#7b4b9e"
    home: B15
    tokens: [0, 40]
    shares: [30, 10, 10, 10, 10, 10, 10, 10]
