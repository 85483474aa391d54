# A train's number counts only cities and off-board areas.
trains:
  2: {price: 100, count: 6, free: [town], rusts_on: 4}  # The Ocilla Southern keeps one of them back.
  3: {price: 180, count: 4, free: [town], rusts_on: 6}
  4: {price: 300, count: 3, free: [town], rusts_on: 8}
  5: {price: 450, count: 2, free: [town]}
  6: {price: 630, count: 2, free: [town]}
  8: {price: 800, count: 5, free: [town]}
