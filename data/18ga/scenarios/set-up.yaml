format: 1
players: 3
moves:
  - expect: {ACL.stations: [J12-0], "E1.cities[0].free_slots": 0, "J4.cities[0].free_slots": 0}
