# The colors are our own. Companies over the train limit are asked to discard in this order.
companies:
  # Minors, whose one certificate is two shares
  RO:
    <<: &minor {shares: [100], share_count: 2, tokens: [0], tags: minor}
    name: Riga-Orel Railway
    color: "#3f9b6d"
    home: B4
  KB: {<<: *minor, name: Kiev-Brest Railway, color: "#8c2d4b", home: D14-1}
  OK: {<<: *minor, name: Odessa-Kiev Railway, color: "#2a7fb8", home: D20}
  KK: {<<: *minor, name: Kiev-Kursk Railway, color: "#b5651d", home: D14-2}
  SPW: {<<: *minor, name: St. Petersburg Warsaw, color: "#5b5ea6", home: E1-0}
  KR: {<<: *minor, name: Kharkiv-Rostov Railway, color: "#d1603d", home: G15}
  N: {<<: *minor, name: Nikolaev Railway, color: "#1b7f79", home: H8-1}
  M-K: {<<: *minor, name: Moscow-Kursk Railway, color: "#9b4f96", home: H8-0}
  MNN: {<<: *minor, name: Moscow-Nizhnii Novgorod, color: "#37474f", home: H8-2}
  MV: {<<: *minor, name: Moscow-Voronezh Railway, color: "#c2185b", home: I13}

  # Majors, which come into play with phase 3
  NW: {name: North Western Railway, color: "#2e7d4f", home: none, tags: major}
  SW: {name: Southwestern Railway, color: "#c8322f", home: none, tags: major}
  SE: {name: Southeastern Railway, color: "#1d4f91", home: none, tags: major}
  MVR: {name: "Moscow, Vindava & Rybinsk Railway", color: "#e08a1e", home: none, tags: major}
  MK: {name: "Moscow & Kazan Railway", color: "#6b4226", home: none, tags: major}
  GRR: {name: Grand Russian Railway, color: "#d9b310", home: none, tags: major}
  MKN: {name: "Moscow, Kursk & Nizhnii Novgorod", color: "#7a3e9d", home: none, tags: major}
  MKV: {name: "Moscow, Kiev & Voronezh Railway", color: "#4a4a4a", home: none, tags: major}

  # Green minors, which come into play with phase 3
  MB:
    <<: &green_minor {shares: [100], share_count: 2, tokens: [0], tags: [minor, green_minor]}
    name: Moscow-Brest Railway
    color: "#6a9f2f"
    home: E9
  Y: {<<: *green_minor, name: Yuzovka Railway, color: "#a3b518", home: H18}
  V: {<<: *green_minor, name: Vladikavkaz Railway, color: "#8d6e63", home: I19}
  TR: {<<: *green_minor, name: Tsaritsyn-Riga Railway, color: "#0097a7", home: K17}
  SV: {<<: *green_minor, name: Samara-Vyazma Railway, color: "#00695c", home: N10}
  E: {<<: *green_minor, name: Ekaterinin Railway, color: "#7cb342", home: Q3}

  # The national railway
  RSR: {name: Russian State Railway, color: black, home: E1-1, shares: [100], tokens: [0, 0, 0, 0, 0, 0, 0, 0]}
