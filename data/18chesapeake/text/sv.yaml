# Swedish, model-written.
format: 1
texts:
  With two players, each president's certificate is 30%, except in the company of Cornelius Vanderbilt.:
    "Med två spelare är varje ordförandecertifikat 30\_%, utom i Cornelius Vanderbilts bolag."
  A quick game in the 1830 family around Chesapeake Bay, where exported trains keep up the pace.:
    Ett snabbt spel i 1830-familjen kring Chesapeakebukten, där exporterade tåg håller tempot uppe.
  Unofficial. 18Chesapeake belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Inofficiellt. 18Chesapeake tillhör sin konstruktör och sina utgivare. Siffror och regler är de som spelas på 18xx.games och kan skilja sig från det tryckta regelhäftet.
  With two players, when the one who is not president buys a share, the newest share of that company in the pool first leaves the game. If it was the one being bought, the purchase is spent and nothing is paid.:
    När den av två spelare som inte är ordförande köper en aktie, lämnar först bolagets nyaste aktie i poolen spelet. Var det den som skulle köpas är köpet förbrukat och inget betalas.
  With two players, a floated company with no share in the pool counts as sold out.:
    Med två spelare räknas ett startat bolag utan aktier i poolen som slutsålt.
  With two players, a company's unsold shares go to the pool as it floats.:
    Med två spelare går ett bolags osålda aktier till poolen när det startar.
  With two players, each president's certificate is 30% and there are seven shares of 10%, except in the company of Cornelius Vanderbilt.:
    Med två spelare är varje ordförandecertifikat på 30 % och det finns sju aktier på 10 %, utom i bolaget som hör till Cornelius Vanderbilt.
