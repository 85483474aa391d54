site:
  title: 18Chesapeake
