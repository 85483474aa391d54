site:
  title: 1846 2p Variant
