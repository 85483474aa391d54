# Swedish, model-written.
format: 1
texts:
  One train from the bank: Ett tåg från banken
  Phases in which a company buys only one train a turn from the bank.:
    Faser då ett bolag bara köper ett tåg per tur från banken.
  A company may buy only one train a turn from the bank, new or from the pool.:
    Ett bolag får bara köpa ett tåg per tur från banken, nytt eller ur poolen.
  "{company} may buy only one train a turn from the bank in this phase.":
    "{company} får i denna fas bara köpa ett tåg per tur från banken."
