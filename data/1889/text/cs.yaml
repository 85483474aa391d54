# Czech, model-written.
format: 1
texts:
  A compact game in the 1830 family, on the Japanese island of Shikoku.:
    Kompaktní hra z rodiny 1830 na japonském ostrově Šikoku.
  Unofficial. 1889 belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Neoficiální. Hra 1889 patří svému autorovi a vydavatelům. Čísla a pravidla odpovídají hře na 18xx.games a mohou se lišit od tištěných pravidel.
  "Once, the player who owns it may lay the port tile on one of {towns}, for nothing and unconnected: in a stock round, between the turns of companies, or in the track step of their own.":
    "Hráč, který ji vlastní, smí jednou zdarma a bez napojení položit dílek přístavu na jeden z hexů {towns}: v burzovním kole, mezi tahy společností nebo při stavbě své společnosti."
  When a company buys it, the seller may at once lay a green tile on C4, for nothing and unconnected.:
    Když ji koupí společnost, smí prodávající ihned zdarma a bez napojení položit zelený dílek na C4.
  It gives a share only from the initial offering.: Akcii lze takto získat jen z první emise.
  If a player owns it when private companies close, it stays open and pays {late_income}.:
    Vlastní-li ji při zavírání soukromých společností hráč, zůstává otevřená a vynáší {late_income}.
  The president adds exactly what is missing for the cheapest train in the bank.:
    Prezident doplatí přesně to, co chybí na nejlevnější vlak v bance.
  The president sells shares, no more than needed, and may change no presidency.:
    Prezident prodá akcie, jen kolik je nutné, a nesmí tím změnit vedení žádné společnosti.
  "Once, the player who owns it may lay the port tile on one of {towns}, for nothing and unconnected: in a stock round, between the turns of companies, or in the track step of their own. This uses up no turn and no lay.":
    "Hráč, který ji vlastní, smí jednou zdarma a bez napojení položit dílek přístavu na jeden z hexů {towns}: v burzovním kole, mezi tahy společností, nebo při stavbě své vlastní. Nespotřebuje tím tah ani stavbu."
  Lay the port: Položení přístavu
