# Czech, model-written.
format: 1
texts:
  Southern rules: Jižanská pravidla
  The bank runs out of money. The current operating round is finished, or in a stock round the next one.:
    Bance dojdou peníze. Dohraje se současné provozní kolo, v burzovním kole to následující.
  What 18AL, 18GA and 18TN have in common.: Co mají 18AL, 18GA a 18TN společného.
  Whether the certificate limit lets a player buy a private company from another player.:
    Zda limit certifikátů dovoluje hráči koupit soukromou společnost od jiného hráče.
  In any stock round, a turn's purchase may be another player's private company, at any agreed price.:
    V každém burzovním kole lze jako nákup tahu koupit soukromou společnost jiného hráče za dohodnutou cenu.
