company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]
  tokens: [0, 20, 40]

# The colors are our own. Companies over the train limit are asked to discard in this order.
companies:
  # Minors, whose one certificate is two shares
  BO:
    <<: &minor {shares: [100], share_count: 2, tokens: [0], tags: minor}
    name: Brockville and Ottawa
    color: "#8c2d4b"
    home: none
  CS: {<<: *minor, name: Canada Southern, color: "#2a7fb8", home: none}
  CV: {<<: *minor, name: Credit Valley Railway, color: "#b5651d", home: none}
  KP: {<<: *minor, name: Kingston and Pembroke, color: "#5b5ea6", home: none}
  OP: {<<: *minor, name: Ottawa and Prescott, color: "#d1603d", home: none}
  TN: {<<: *minor, name: Toronto and Nipissing, color: "#9b4f96", home: none}
  AE: {<<: *minor, name: Algoma Eastern Railway, color: "#37474f", home: none}
  CA: {<<: *minor, name: Canada Atlantic Railway, color: "#c2185b", home: none}
  NO: {<<: *minor, name: New York and Ottawa, color: "#8d6e63", home: none}
  PM: {<<: *minor, name: Pere Marquette Railway, color: "#0097a7", home: none}

  # Majors, which come into play with phase 3
  CNR: {name: Canadian Northern Railway, color: "#2e7d4f", home: none, tags: major}
  CPR: {name: Canadian Pacific Railway, color: "#c8322f", home: none, tags: major}
  C&O: {name: Chesapeake and Ohio Railway, color: "#1d4f91", home: none, tags: major}
  GTR: {name: Grand Trunk Railway, color: "#e08a1e", home: none, tags: major}
  GWR: {name: Great Western Railway, color: "#6b4226", home: none, tags: major}
  ICR: {name: Intercolonial Railway, color: "#d9b310", home: none, tags: major}
  NTR: {name: National Transcontinental Railway, color: "#7a3e9d", home: none, tags: major}
  NYC: {name: New York Central Railroad, color: "#4a4a4a", home: none, tags: major}

  # Green minors, which come into play with phase 3
  BBG:
    <<: &green_minor {shares: [100], share_count: 2, tokens: [0], tags: [minor, green_minor]}
    name: "Buffalo, Brantford, and Goderich"
    color: "#3f9b6d"
    home: none
  LPS: {<<: *green_minor, name: London and Port Stanley, color: "#6a9f2f", home: none}
  SLA: {<<: *green_minor, name: St. Lawrence and Atlantic, color: "#1b7f79", home: none}
  TGB: {<<: *green_minor, name: "Toronto, Grey, and Bruce", color: "#a3b518", home: none}
  QLS: {<<: *green_minor, name: Quebec and Lake St. John, color: "#00695c", home: none}
  THB: {<<: *green_minor, name: "Toronto, Hamilton and Buffalo", color: "#7cb342", home: none}

  # The national railway
  CN: {name: Canadian National, color: black, home: none, shares: [100], tokens: [0, 0, 0, 0, 0, 0, 0, 0]}
