# Swedish, model-written.
format: 1
texts:
  Obsolete trains: Föråldrade tåg
  Trains that may run once more before they rust.: Tåg som får köra en gång till innan de rostar.
  Whether trains of this type are obsolete.: Om tåg av denna typ är föråldrade.
  "{train}-trains are obsolete, and cannot be bought.": "{train}-tåg är föråldrade och kan inte köpas."
  When obsolete, it does not count toward the limit, cannot be sold, and leaves the pool. It may run once more, and rusts after its owner's next dividend step.:
    När det är föråldrat räknas det inte mot gränsen, kan inte säljas och lämnar poolen. Det får köra en gång till och rostar efter ägarens nästa utdelningssteg.
  Obsolete from phase {phase}.: Föråldrat från fas {phase}.
  Obsolete once the first {newcomer}-train is bought.: Föråldrat när det första {newcomer}-tåget köps.
