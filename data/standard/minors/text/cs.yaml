# Czech, model-written.
format: 1
texts:
  Minor companies: Malé společnosti
  Small companies that one player owns whole, and that share their revenue with that player.:
    Malé společnosti, které celé vlastní jeden hráč a které se s ním dělí o výnos.
  Whether a company is a minor.: Zda je společnost malá.
  It is a minor company.: Je to malá společnost.
  A minor pays {owner_percent}% of its revenue to its owner, and keeps the rest.:
    Malá společnost vyplatí {owner_percent} % výnosu svému majiteli a zbytek si ponechá.
  A minor is not founded at a par price.: Malá společnost se nezakládá za emisní kurz.
  "{company} is a minor, and is not founded at a par price.":
    "{company} je malá společnost a nezakládá se za emisní kurz."
  A minor's certificate cannot be sold.: Certifikát malé společnosti nelze prodat.
  The player takes the minor's certificate, and it operates from then on.:
    Hráč si vezme certifikát malé společnosti a ta od té chvíle hraje.
  The buyer gets the minor's cash and trains, and the minor closes. Its stations become extra stations of the buyer, except on a hex where that has one.:
    Kupující dostane hotovost a vlaky malé společnosti a ta zanikne. Její stanice se stanou stanicemi kupujícího navíc, kromě polí, kde už stanici má.
  Minors operate first, and then the other floated companies, highest price first.:
    Nejprve hrají malé společnosti a potom ostatní společnosti v provozu, od nejvyššího kurzu.
  A minor gets no capital for floating.: Malá společnost nedostává při zahájení provozu žádný kapitál.
  One player owns all of a minor.: Malou společnost vlastní celou jeden hráč.
  A minor never counts as sold out.: Malá společnost se nikdy nepočítá jako vyprodaná.
  Takeover: Převzetí
