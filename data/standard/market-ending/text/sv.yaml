# Swedish, model-written.
format: 1
texts:
  The end of the market: Börsens slut
  A share price that gets to the zone `end` ends the game with the current round.:
    En kurs som når zonen `end` avslutar spelet med pågående runda.
