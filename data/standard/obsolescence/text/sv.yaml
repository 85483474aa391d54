# Swedish, model-written.
format: 1
texts:
  Obsolete trains: Föråldrade tåg
  Trains that may run once more before they rust.: Tåg som får köra en gång till innan de rostar.
  Whether trains of this type are obsolete.: Om tåg av denna typ är föråldrade.
  An obsolete train does not count toward the train limit.:
    Ett föråldrat tåg räknas inte mot tåggränsen.
  An obsolete train cannot be bought or sold.: Ett föråldrat tåg kan varken köpas eller säljas.
  "{train}-trains are obsolete, and cannot be bought.": "{train}-tåg är föråldrade och kan inte köpas."
  An obsolete train may run once more. It rusts after its owner's next dividend step, whether or not it ran.:
    Ett föråldrat tåg får köra en gång till. Det rostar efter ägarens nästa utdelningssteg, vare sig det körde eller inte.
  An obsolete train in the pool leaves the game.: Ett föråldrat tåg i poolen lämnar spelet.
  An obsolete train that is discarded leaves the game.: Ett föråldrat tåg som kasseras lämnar spelet.
  Obsolete from phase {phase}.: Föråldrat från fas {phase}.
  Obsolete once the first {newcomer}-train is bought.: Föråldrat när det första {newcomer}-tåget köps.
