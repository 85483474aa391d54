# Czech, model-written: the glossary.
format: 1
texts:
  It holds all the money that no player or company has.: Má všechny peníze, které nepatří žádnému hráči ani společnosti.
  Unable, as president, to raise the money for a train that the company must have.:
    Nastane, když prezident nesežene peníze na vlak, který společnost musí mít.
  Certificate: Kus akcie
  The card that stands for one or more shares of a company.:
    Jedna karta akcie. Může představovat i více akcií společnosti.
  The most certificates that one player may hold, of all companies together.:
    Kolik kusů akcií všech společností dohromady smí jeden hráč držet.
  City: Město
  A stop with round spaces for stations. It is full when each space has one.:
    Zastávka s kruhovými místy pro stanice. Je plná, když jsou všechna obsazena.
  Dividend: Dividenda
  Revenue that a company pays out to its shareholders.: Příjem, který společnost vyplatí akcionářům.
  Face value: Nominální hodnota
  The price that is printed on a train or a private company.: Cena vytištěná na vlaku nebo soukromé společnosti.
  A card that has been used lies with its back up.: Použitá karta leží rubem nahoru.
  Float: Spuštění
  To start in business. A company floats when enough of it has left the initial offering.:
    Zahájení provozu. Společnost se spustí, když první emisi opustí dost jejích akcií.
  Found: Založení
  To give a company its first president and its par price.: Společnost při něm dostane prvního prezidenta a emisní cenu.
  Hex: Hex
  A six-sided space of the map. A letter and a number name it.: Šestiúhelníkové pole mapy. Značí se písmenem a číslem.
  The hex that gets a company's first station.: První stanice společnosti. Stojí na jejím domovském hexu.
  Initial offering: První emise
  "A company's new shares: those that nobody has bought yet.": Nové akcie společnosti, které ještě nikdo nekoupil.
  Market price: Tržní cena
  What one share is worth now. The company's marker on the stock market shows it.:
    Současná hodnota jedné akcie. Ukazuje ji žeton společnosti na burze.
  Off-board: Vnější spojení
  A stop at the edge of the map, which stands for the world beyond it.:
    Zastávka na okraji mapy, která zastupuje svět za ní.
  "A round in which the companies act: they build, run and buy trains.":
    "Kolo, v němž hrají společnosti: stavějí, jezdí a kupují vlaky."
  Par price: Emisní cena
  The price at which a company's shares start, chosen as it is founded.:
    Cena, na níž akcie společnosti začínají. Volí se při založení.
  Pass: Pasovat
  To do nothing in one's turn.: Neudělat ve svém tahu nic.
  A stage of the game. It sets the tile colors and the train limit.: Období hry. Určuje barvy dílků a limit vlaků.
  Pool: Volný trh
  Where shares that have been sold, and trains that have been given up, wait to be bought.:
    Místo, kde prodané akcie a odložené vlaky čekají na kupce.
  President: Prezident
  The player who decides for a company, and holds the president's certificate.:
    Hráč, který za společnost rozhoduje a drží její prezidentskou akcii.
  The right to act first in the next stock round.: Právo začít příští burzovní kolo.
  Private company: Soukromá společnost
  A card that pays its owner an income, and may have a power.:
    Karta, která vlastníkovi vyplácí příjem a může mít zvláštní schopnost.
  Reach: Dosah
  A company reaches the track and stops that a train of any length could get to from its stations.:
    Společnost dosáhne na koleje a zastávky, kam by z jejích stanic dojel libovolně dlouhý vlak.
  Revenue: Příjem z jízdy
  What a company's trains earn in one turn.: Co vlaky společnosti vydělají za jeden tah.
  Route: Trasa
  The line of track that one train runs, from its first stop to its last.:
    Úsek kolejí, který projede jeden vlak od první zastávky po poslední.
  Rust: Zrezavění
  To leave the game, as old trains do when a newer type is first bought.:
    Staré vlaky opustí hru, když se koupí první vlak novějšího typu.
  Share: Akcie
  The unit in which a company is owned, priced and sold.: Jednotka, v níž se společnost vlastní, oceňuje a prodává.
  Sold out: Vyprodaná společnost
  Station: Stanice
  A company's token in a city. Its routes and its building start from these.:
    Žeton společnosti ve městě. Od stanic se odvíjejí její trasy i stavba.
  A round in which the players buy and sell shares.: Kolo, v němž hráči kupují a prodávají akcie.
  Stop: Zastávka
  "A city, a town or an off-board: a place that earns revenue.":
    "Město, městečko nebo vnější spojení: místo, které přináší příjem."
  Terrain: Terén
  Ground, such as mountains or water, that costs money to build on.: Například hory nebo voda, kde se za stavbu platí.
  Town: Městečko
  A small stop with no space for a station.: Malá zastávka bez místa pro stanici.
  The most trains that one company may own.: Kolik vlaků smí jedna společnost nejvýš vlastnit.
  A company's own money, which is kept apart from its president's.:
    Vlastní peníze společnosti. S penězi prezidenta se nemíchají.
  Upgrade: Vylepšení
  To replace a tile with one of a later color.: Nahrazení dílku dílkem pozdější barvy.
  Withhold: Zadržet
  To keep the revenue in the treasury, and pay no dividend.: Nechat příjem v pokladně a nevyplatit dividendu.
