# Swedish, model-written.
format: 1
texts:
  A compact game in the 1830 family, on the Japanese island of Shikoku.:
    Ett kompakt spel i 1830-familjen, på den japanska ön Shikoku.
  Unofficial. 1889 belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Inofficiellt. 1889 tillhör sin konstruktör och sina utgivare. Siffror och regler är de som spelas på 18xx.games och kan skilja sig från det tryckta regelhäftet.
  "Once, the player who owns it may lay the port tile on one of {towns}, for nothing and unconnected: in a stock round, between the turns of companies, or in the track step of their own.":
    "Spelaren som äger det får en gång lägga hamnbrickan på en av {towns}, gratis och utan anslutning: i en aktierunda, mellan bolagens turer eller i ett eget bolags byggsteg."
  When a company buys it, the seller may at once lay a green tile on C4, for nothing and unconnected.:
    När ett bolag köper det får säljaren genast lägga en grön bricka på C4, gratis och utan anslutning.
  It gives a share only from the initial offering.: Aktien kan bara tas ur nyemissionen.
  If a player owns it when private companies close, it stays open and pays {late_income}.:
    Ägs det av en spelare när privatbolagen stänger förblir det öppet och ger {late_income}.
  The president adds exactly what is missing for the cheapest train in the bank.:
    Ordföranden skjuter till exakt det som saknas till bankens billigaste tåg.
  The president sells shares, no more than needed, and may change no presidency.:
    Ordföranden säljer aktier, inte fler än nödvändigt, och inget bolag får byta ordförande.
  "Once, the player who owns it may lay the port tile on one of {towns}, for nothing and unconnected: in a stock round, between the turns of companies, or in the track step of their own. This uses up no turn and no lay.":
    "Spelaren som äger det får en gång lägga hamnbrickan på en av {towns}, gratis och utan anslutning: under en aktierunda, mellan bolagens turer eller i sitt eget bolags spårsteg. Det förbrukar ingen tur och inget bygge."
  Lay the port: Lägg hamnen
