# Czech, model-written.
format: 1
texts:
  Obsolete trains: Zastaralé vlaky
  Trains that may run once more before they rust.: Vlaky, které smějí před zrezivěním jet ještě jednou.
  Whether trains of this type are obsolete.: Zda jsou vlaky tohoto typu zastaralé.
  An obsolete train does not count toward the train limit.: Zastaralý vlak se nepočítá do limitu vlaků.
  An obsolete train cannot be bought or sold.: Zastaralý vlak nelze koupit ani prodat.
  "{train}-trains are obsolete, and cannot be bought.": Vlaky {train} jsou zastaralé a nelze je koupit.
  An obsolete train may run once more. It rusts after its owner's next dividend step, whether or not it ran.:
    Zastaralý vlak smí jet ještě jednou. Zreziví po příštím kroku dividend svého majitele, ať jel, nebo ne.
  An obsolete train in the pool leaves the game.: Zastaralý vlak na volném trhu opouští hru.
  An obsolete train that is discarded leaves the game.: Odhozený zastaralý vlak opouští hru.
  Obsolete from phase {phase}.: Zastaralý od fáze {phase}.
  Obsolete once the first {newcomer}-train is bought.: Zastará koupí prvního vlaku {newcomer}.
