# Czech, model-written.
format: 1
texts:
  Three stock rounds and five operating rounds, for a shorter evening.:
    Tři burzovní a pět provozních kol, pro kratší večer.
  The summary does not give the full order of rounds. This is ours, without its last three.:
    Shrnutí neuvádí celé pořadí kol. Toto je naše, bez posledních tří.
