# Czech, model-written.
format: 1
texts:
  The end of the market: Konec burzy
  A share price that gets to the zone `end` ends the game with the current round.:
    Cena akcie, která dojde do zóny `end`, ukončí hru se současným kolem.
