# Czech, model-written.
format: 1
texts:
  A share price reaches the end of the market. The current stock round or single operating round is finished.:
    Cena akcie dosáhne konce burzy. Dohraje se současné burzovní nebo provozní kolo.
  The game ends with the round in which a price gets here.:
    Hra končí kolem, v němž sem dojde některá cena.
  A sharper 18Chesapeake, with fewer trains, no exports and a deeper stock market.:
    "Ostřejší 18Chesapeake: méně vlaků, žádný vývoz a hlubší burza."
