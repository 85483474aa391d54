site:
  title: 1861
  options:
    column_market: column-market
