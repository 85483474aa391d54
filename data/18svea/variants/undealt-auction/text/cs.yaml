# Czech, model-written.
format: 1
texts:
  The dealt cards are handed in, and the others come up for sale in a random order.:
    Rozdané karty se odevzdají a ostatní jdou v náhodném pořadí do dražby.
  The other reading of the auction. The cards that were not dealt are the ones sold.:
    "Druhý výklad dražby: draží se karty, které nebyly rozdány."
  The summary does not say whether players keep their dealt cards in this reading. They do not.:
    Shrnutí neříká, zda si při tomto výkladu hráči rozdané karty nechávají. Nenechávají.
  The summary disagrees with itself about which cards are sold. Here it is those that were not dealt.:
    Shrnutí si protiřečí v tom, které karty se draží. Zde jsou to ty nerozdané.
