# Swedish, model-written.
format: 1
texts:
  Minor companies: Småbolag
  Small companies that one player owns whole, and that share their revenue with that player.:
    Små bolag som en spelare äger helt, och som delar sin intäkt med den spelaren.
  Whether a company is a minor.: Om ett bolag är ett småbolag.
  It is a minor company.: Det är ett småbolag.
  A minor pays {owner_percent}% of its revenue to its owner, and keeps the rest.:
    Ett småbolag betalar {owner_percent} % av sin intäkt till ägaren och behåller resten.
  A minor is not founded at a par price.: Ett småbolag grundas inte till en startkurs.
  "{company} is a minor, and is not founded at a par price.":
    "{company} är ett småbolag och grundas inte till en startkurs."
  A minor's certificate cannot be sold.: Ett småbolags certifikat kan inte säljas.
  The player takes the minor's certificate, and it operates from then on.:
    Spelaren tar småbolagets certifikat, och det är därefter i drift.
  The buyer gets the minor's cash and trains, and the minor closes. Its stations become extra stations of the buyer, except on a hex where that has one.:
    Köparen får småbolagets kassa och tåg, och småbolaget läggs ned. Dess stationer blir extra stationer för köparen, utom på en ruta där köparen redan har en.
  Minors operate first, and then the other floated companies, highest price first.:
    Småbolagen har sin tur först, och sedan övriga bolag i drift, med högst kurs först.
  A minor gets no capital for floating.: Ett småbolag får inget kapital när det sätts i drift.
  One player owns all of a minor.: En spelare äger hela småbolaget.
  A minor never counts as sold out.: Ett småbolag räknas aldrig som slutsålt.
  Takeover: Övertagande
