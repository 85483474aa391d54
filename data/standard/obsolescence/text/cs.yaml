# Czech, model-written.
format: 1
texts:
  Obsolete trains: Zastaralé vlaky
  Trains that may run once more before they rust.: Vlaky, které smějí před zrezivěním jet ještě jednou.
  Whether trains of this type are obsolete.: Zda jsou vlaky tohoto typu zastaralé.
  "{train}-trains are obsolete, and cannot be bought.": Vlaky {train} jsou zastaralé a nelze je koupit.
  When obsolete, it does not count toward the limit, cannot be sold, and leaves the pool. It may run once more, and rusts after its owner's next dividend step.:
    Když zastará, nepočítá se do limitu, nelze ho prodat a z volného trhu mizí. Smí jet ještě jednou a zreziví po příštím kroku dividend svého majitele.
  Obsolete from phase {phase}.: Zastaralý od fáze {phase}.
  Obsolete once the first {newcomer}-train is bought.: Zastará koupí prvního vlaku {newcomer}.
