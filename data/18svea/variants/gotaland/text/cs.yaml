# Czech, model-written.
format: 1
texts:
  The same rules on a map of southern Sweden, with five other companies.:
    Stejná pravidla na mapě jižního Švédska, s pěti jinými společnostmi.
  Unofficial. 18Svea belongs to its designer and publisher. This map is our own invention, and the tiles and the stock market are stand-ins.:
    Neoficiální. Hra 18Svea patří svému autorovi a vydavateli. Tuto mapu jsme si vymysleli a dílky i burza jsou náhrady.
