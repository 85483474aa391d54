# This game's own words for standard texts.
format: 1
terms:
  president's certificate: CEO share
  president: CEO
  this presidency: the post of CEO
  presidency: post of CEO
  certificate: share
  certificates: shares
texts:
  Cards: Strategy cards
