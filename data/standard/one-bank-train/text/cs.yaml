# Czech, model-written.
format: 1
texts:
  One train from the bank: Jeden vlak z banky
  Phases in which a company buys only one train a turn from the bank.:
    Fáze, v nichž společnost kupuje z banky jen jeden vlak za tah.
  A company may buy only one train a turn from the bank, new or from the pool.:
    Společnost smí z banky koupit jen jeden vlak za tah, nový nebo z volného trhu.
  "{company} may buy only one train a turn from the bank in this phase.":
    "{company} smí v této fázi koupit z banky jen jeden vlak za tah."
