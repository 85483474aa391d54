# Swedish, model-written.
format: 1
texts:
  A share price reaches the end of the market. The current stock round or single operating round is finished.:
    En kurs når börsens slut. Pågående aktierunda eller enskilda driftrunda spelas klart.
  The game ends with the round in which a price gets here.:
    Spelet slutar med rundan då en kurs når hit.
  A sharper 18Chesapeake, with fewer trains, no exports and a deeper stock market.:
    Ett vassare 18Chesapeake, med färre tåg, ingen export och en djupare börs.
