# Swedish, model-written.
format: 1
texts:
  The same rules on a map of southern Sweden, with five other companies.:
    Samma regler på en karta över södra Sverige, med fem andra bolag.
  Unofficial. 18Svea belongs to its designer and publisher. This map is our own invention, and the tiles and the stock market are stand-ins.:
    Inofficiellt. 18Svea tillhör sin konstruktör och sin utgivare. Kartan är vårt eget påhitt, och brickorna och börsen är ersättare.
