site:
  title: "18Chesapeake: Off the Rails"
