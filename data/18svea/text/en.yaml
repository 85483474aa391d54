# This game's own words for standard texts.
format: 1
texts:
  President's certificate: CEO share
  A player who holds more of a company than its president takes over.:
    A player who holds more of a company than its CEO takes over.
  The president's help ({purchase}): The CEO's help ({purchase})
  Surcharge on the president's help ({purchase}): Surcharge on the CEO's help ({purchase})
  Cards: Strategy cards
  Certificate limit: Share limit
  Certificates: Shares
  Cards do not count toward the certificate limit.: Cards do not count toward the share limit.
