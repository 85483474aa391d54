# Czech, model-written.
format: 1
decimal: ","
texts:
  Fine print: Podrobnosti
  as written: podle zápisu
  "changed in: {places}": "změny v: {places}"
  the same in words, but written differently: slovy totéž, ale zapsáno jinak
  Whether an upgrade may redirect track that is joined at only one end:
    Zda vylepšení smí přesměrovat kolej napojenou jen na jednom konci
  hexes {hexes}, cities {city}, towns {town}, off-boards {offboard}:
    "hexů: {hexes}, měst: {city}, městeček: {town}, vnějších spojení: {offboard}"
  rows {rows}, cells {cells}, prices from {least} to {most}:
    "řad: {rows}, polí: {cells}, ceny od {least} do {most}"
  Border {name}: Hranice {name}
  Another market: Jiná burza
  Tops of the hexes: Orientace hexů
  Par prices: Emisní ceny
  color: barva
  stops: zastávky
  track: koleje
  label: označení
  terrain: terén
  cost: cena
  takes the tiles: přijímá dílky
  city: město
  town: městečko
  off-board: vnější spojení
  room for {count}: "míst: {count}"
  "yes": ano
  "no": ne
  a zone of the market: zóna burzy
  name: název
  tags: štítky
  impassable: neprůchodná
  dead end: slepá ulička
  copies: kusů
  only for a power: jen pro zvláštní schopnost
  Tile {name}: Dílek {name}
  none: nic
  Row {row}, column {column}: Řada {row}, sloupec {column}
  Another map: Jiná mapa
  Other tiles: Jiné dílky
  unlimited: bez omezení
  Rounds: Kola
  step “{name}”: krok „{name}“
  steps: kroky
  rules: pravidla
  "over and over: {rounds}": "stále dokola: {rounds}"
  ({rounds}) × {times}: ({rounds}) × {times}
  A company's turn: Tah společnosti
  "{rule} if {test}": "{rule}, pokud {test}"
  private companies ({count}), from {least} to {most}:
    soukromé společnosti ({count}), od {least} do {most}
  "companies ({count}): {names}": "společnosti ({count}): {names}"
  cards with no face value ({count}): karty bez nominální hodnoty ({count})
  "{train} and {price}": "{train} a {price}"
  Order of sale: Pořadí prodeje
  Order of phases: Pořadí fází
  In the game: Ve hře
  Players: Hráči
  Currency: Měna
  Bank: Banka
  price: cena
  rusted by: zrezaví s vlakem
  on sale from phase: v prodeji od fáze
  traded for: výměnou za
  started by: zahajuje ji vlak
  tiles: dílky
  train limit: limit vlaků
  operating rounds: provozní kola
  certificates: akcie
  stations: stanice
  home: domovská stanice
  letters: zkratka
  income: příjem
  least players: nejméně hráčů
  "{name}-train": Vlak {name}
  Phase {name}: Fáze {name}
  starting cash: počáteční hotovost
  certificate limit: limit akcií
  With {count} players: Počet hráčů {count}
  "{figure} on the back": "{figure} na rubu"
  For a train: Na vlak
  For a tile: Na dílek
  For a station: Na stanici
  The president pays {rate} times what is missing.:
    Prezident zaplatí {rate}násobek chybějící částky.
  "{rule}, but {exception}": "{rule}, ale {exception}"
  That goes for another company’s train too.: Platí to i pro vlak jiné společnosti.
  "it takes effect after: {rounds}": "nastane po: {rounds}"
  at once: ihned
  Rules: Pravidla
  "after this: {event}": "po události: {event}"
  "at: {moments}": "kdy: {moments}"
  only: jen
  no {deed}: "zakázáno: {deed}"
  out of turn: mimo tah
  plus {amount}: plus {amount}
  minus {amount}: minus {amount}
  times {amount}: krát {amount}
  at least {amount}: nejméně {amount}
  at most {amount}: nejvýše {amount}
  Printed by Railwright from the rules with the hash {hash}.:
    Vytiskl Railwright z pravidel s otiskem {hash}. Překlad napsal jazykový model.
  The bank has no limit.: Banka nemá limit.
  † marks what is assumed. The reasons are at the end.:
    † označuje předpoklad. Důvody jsou na konci.
  The bank has {amount}, starting cash included.: V bance je {amount} včetně počáteční hotovosti.
  Set-up: Příprava
  Phase: Fáze
  Train: Vlak
  Price: Cena
  Copies: Kusů
  Train limit: Limit vlaků
  ORs: OR
  New tiles: Nové dílky
  Rusts: Rezaví
  Notes: Poznámky
  Phases and trains: Fáze a vlaky
  End of the game: Konec hry
  Starting cash: Počáteční hotovost
  Certificate limit: Limit akcií
  "Any of these ends it:": "Hru ukončí kterákoli z těchto událostí:"
  What differs from {game}: Rozdíly oproti hře {game}
  Nothing.: Žádné.
  Round: Kolo
  Map: Mapa
  Stock market: Burza
  Worked example: Příklad hry
  The board at the end of the example, with each company's last run.:
    Stav na konci příkladu, s poslední jízdou každé společnosti.
  Trains: Vlaky
  Certificates: Akcie
  Fronts: Líce
  Backs: Ruby
  Tiles: Dílky
  Tokens: Žetony
  Charters: Karty společností
  In the file of cards: V souboru s kartami
  Priority deal: Právo prvního tahu
  "{board}: row {row}, column {column}": "{board}: řada {row}, sloupec {column}"
  No special power.: Bez zvláštní schopnosti.
  Flipped: Otočená
  President's certificate: Prezidentská akcie
  Treasury: Pokladna
  "Home: {place}": "Domovská stanice: {place}"
  Free: Zdarma
  Print at 100%, or “actual size”, and check the rulers below. Every page has a short one too.:
    "Tiskněte na 100\_% („skutečná velikost“) a přeměřte pravítka níže. Krátké pravítko je i na každé stránce."
  "Map and market: neighboring pages overlap by {overlap} mm. Cut each page along its left and top marks, and glue it over its neighbors. The file of boards has each on one page, for a print shop.":
    "Mapa a burza: sousední stránky se překrývají o {overlap} mm. Každou ořízněte podle značek vlevo a nahoře a přilepte přes sousední. V souboru s plány je každý plán vcelku, pro tisk v copycentru."
  Tiles are {size} mm across. Glue the sheets to card. Every cut runs straight from one mark to another.:
    Dílky měří {size} mm. Archy podlepte kartonem. Každý řez vede rovně od značky ke značce.
  Stickers are {size} mm across, and there are two for each token.:
    Samolepky mají průměr {size} mm, na každý žeton jsou dvě.
  Cards are {width} × {height} mm. Print their file on both sides, flipping on the long edge.:
    Karty měří {width} × {height} mm. Jejich soubor tiskněte oboustranně, s otáčením po delší straně.
  "The kit has no money: use poker chips or paper.":
    "Sada neobsahuje peníze: použijte pokerové žetony nebo papír."
  Print-and-play kit: Sada k vytištění
  Of a tile that has no limit there are {count} copies.:
    Dílky bez omezení počtu jsou vytištěny po {count} kusech.
  Of a train that has no limit there are {count} copies.:
    Vlaky bez omezení počtu jsou vytištěny po {count} kusech.
  † marks what is assumed. The reference sheet gives the reasons.:
    † označuje předpoklad. Důvody uvádí přehled pravidel.
  Part: Součást
  Pieces: Kusů
  Pages: Strany
  Round track: Ukazatel kol
  The richest player wins, counting cash, shares at market price and open private companies at face value.:
    Vyhrává nejbohatší hráč. Počítá se hotovost, akcie v tržní ceně a otevřené soukromé společnosti v nominální hodnotě.
  The richest player wins, counting cash and shares at market price.:
    Vyhrává nejbohatší hráč. Počítá se hotovost a akcie v tržní ceně.
  A company floats when {percent} of it is sold.:
    Společnost se spustí, jakmile se prodá {percent} jejích akcií.
  Shares: Akcie
  Track and routes: Koleje a trasy
  A sale moves the price down one row for each share.:
    Prodej sníží cenu o jednu řadu za každou akcii.
  In a turn, sales come before the purchase.: V tahu se nejdřív prodává a pak kupuje.
  In a turn, sales come before or after the purchase, but not both.:
    V tahu lze prodávat buď před nákupem, nebo po něm.
  In a turn, sales may come both before and after the purchase.:
    V tahu lze prodávat před nákupem i po něm.
  As it floats, the bank pays it the par price for all its shares.:
    Při spuštění dostane od banky emisní cenu všech svých akcií.
  Cards do not count toward the certificate limit.: Karty se do limitu akcií nepočítají.
  Private companies count toward the certificate limit.:
    Soukromé společnosti se počítají do limitu akcií.
  A company floats as soon as it is founded.: Společnost je spuštěna hned po založení.
  The par prices are {prices}.: Emisní ceny jsou {prices}.
  A player who holds more of a company than its president takes over.:
    Kdo má větší podíl než prezident, přebírá vedení společnosti.
  A company must reach some track on a tile that it lays.:
    Společnost musí dosáhnout na některou kolej pokládaného dílku.
  A company must reach new track on a tile that it lays, or a stop whose value the tile changes.:
    Společnost musí dosáhnout na novou kolej pokládaného dílku, nebo na zastávku, jejíž hodnotu dílek mění.
  A company must reach new track on a tile that it lays.:
    Společnost musí dosáhnout na novou kolej pokládaného dílku.
  A route has at least two stops, and one of them has the company's station.:
    Trasa má aspoň dvě zastávky a v jedné z nich má společnost stanici.
  A train's number is the most stops that it may make.:
    Číslo vlaku udává nejvyšší počet jeho zastávek.
  A route may end at an off-board or at a city full of other companies' stations, but not pass through.:
    Ve vnějším spojení a ve městě zaplněném cizími stanicemi smí trasa končit, ale nesmí jimi projet.
  No route visits a stop twice, and a company's trains never share track.:
    Trasa nenavštíví tutéž zastávku dvakrát a vlaky jedné společnosti nesdílejí koleje.
  Emergency money for a train: Nouzové peníze na vlak
  Paying for a tile: Placení dílku
  Paying for a station: Placení stanice
  "Rows that a sale moves the price down: {rows}.": "Počet řad, o které prodej sníží cenu: {rows}."
  A price that cannot move right or left follows the arrow in its cell.:
    Cena, která nemůže doprava nebo doleva, jde po šipce ve svém poli.
  This market has one row, so a row up is a cell right and a row down is a cell left.:
    Tato burza má jednu řadu, takže o řadu výš znamená o pole doprava a o řadu níž o pole doleva.
  As it floats, the bank pays it {amount}.: Při spuštění dostane od banky {amount}.
  A player may hold up to {percent} of a company.: Hráč smí držet až {percent} společnosti.
  The pool may hold up to {percent} of a company.: Na volném trhu smí být až {percent} společnosti.
  "Tiles that a company may lay in a turn: {count}.":
    "Počet dílků, které smí společnost položit za tah: {count}."
  "Stations that a company may place in a turn: {count}.":
    "Počet stanic, které smí společnost postavit za tah: {count}."
  Other rules: Další pravidla
  The treasury pays what it can.: Pokladna zaplatí, kolik může.
  The company sells its own shares.: Společnost prodá vlastní akcie.
  The president pays what is missing.: Prezident doplatí, co chybí.
  The president sells shares.: Prezident prodá akcie.
  If that is not enough, the president is bankrupt.: Pokud to nestačí, prezident zbankrotuje.
  Track: Koleje
  Stations: Stanice
  Shares sold: Prodej akcií
  Winning bids: Vítězné nabídky v dražbě
  Dividends: Dividendy
  Withheld revenue: Zadržený příjem
  Its own shares sold: Prodej vlastních akcií
  Shares bought from the company: Nákup akcií od společnosti
  Shares bought from the pool: Nákup akcií z volného trhu
  Shares bought: Nákup akcií
  Capital on floating: Kapitál při spuštění
  Dividends on its own shares: Dividendy z vlastních akcií
  Dividends on its shares in the pool: Dividendy z akcií na volném trhu
  The president's help ({purchase}): Doplatek prezidenta ({purchase})
  Surcharge on the president's help ({purchase}): Přirážka k doplatku prezidenta ({purchase})
  This map is assumed: Tato mapa je předpoklad
  "{percent}%": "{percent}\_%"
  Companies: Společnosti
  yellow: žlutá
  green: zelená
  brown: hnědá
  gray: šedá
  black: černá
  On sale from phase {phase}.: V prodeji od fáze {phase}.
  Costs {price} with a {train} traded in.: Výměnou za vlak {train} stojí {price}.
  Train {name}: Vlak {name}
  Order of rounds: Pořadí kol
  Each hex or tile may be replaced by those after its arrow.:
    Každý hex či dílek lze nahradit těmi, které jsou za jeho šipkou.
  Company: Společnost
  Home: Domovská stanice
  A second figure is the one on the card's back.: Druhé číslo platí na rubu karty.
  Limits and other rules: Limity a další pravidla
  Where the money goes: Toky peněz
  A pale token marks a company's home.: Světlý žeton značí domovskou stanici společnosti.
  Upgrades: Vylepšení
  What is assumed: Předpoklady
  In a strip of values, the one for the latest tile color in play counts.:
    Z řady hodnot platí ta, která má barvu nejnovějších dostupných dílků.
  A value with a train's name is for that train only.:
    Hodnota s názvem vlaku platí jen pro tento vlak.
  An amount of money in a hex is the cost of laying a tile there.:
    Částka v hexu je cena za položení dílku na něj.
  A figure on a border is the cost of building across it.:
    Číslo na hranici je cena za stavbu přes ni.
  No track crosses a solid red border.: Přes plnou červenou hranici koleje vést nesmějí.
  A striped barrier is a dead end until a rule opens it.:
    Pruhovaná závora je slepá ulička, dokud ji neotevře některé pravidlo.
  A red tag names a card whose rules concern that hex.:
    Červený štítek označuje kartu, jejíž pravidla se hexu týkají.
  Track that is joined at only one end may be redirected; all other track must stay.:
    Kolej napojenou jen na jednom konci lze přesměrovat; ostatní musí zůstat.
  Name: Název
  Power: Schopnost
  "Players: {count}": "Hráči: {count}"
  "Only a special power may lay these tiles: {tiles}.":
    "Tyto dílky lze položit jen zvláštní schopností: {tiles}."
  SR: SR
  OR: OR
  Players take turns to sell and buy shares, until all pass in a row.:
    Hráči střídavě prodávají a kupují akcie, dokud všichni po sobě nepasují.
  The company may sell its own shares.: Společnost smí prodat vlastní akcie.
  Lay or upgrade a tile.: Položte nebo vylepšete dílek.
  Place a station.: Postavte stanici.
  Run the trains.: Jeďte s vlaky.
  Pay out or withhold.: Vyplaťte, nebo zadržte.
  Buy trains.: Kupte vlaky.
  Each company takes a turn.: Každá společnost odehraje tah.
  Then again from {round}, until the game ends.: Pak znovu od {round}, až do konce hry.
  Rusted by the first {train}.: Zrezaví s prvním vlakem {train}.
  Permanent.: Nerezaví.
  Private companies: Soukromé společnosti
  Cards: Karty
  Any number of stops.: Libovolný počet zastávek.
  "Stops: {count}.": "Počet zastávek: {count}."
  The first one starts phase {phase}.: První kus zahájí fázi {phase}.
  "It rusts: {trains}.": Zrezaví vlaky {trains}.
  Income: Příjem
  "{first} or {last}": "{first} nebo {last}"
  "{first} and {last}": "{first} a {last}"
  Players and money: Hráči a peníze
  Sequence of play: Průběh hry
  Turn order: Pořadí tahů
  Capitalization and floating: Kapitalizace a spuštění
  Stock round: Burzovní kolo
  Operating round: Provozní kolo
  Track and stations: Koleje a stanice
  Routes and dividends: Trasy a dividendy
  Phases: Fáze
  Emergency money: Nouzové peníze
  Private companies and cards: Soukromé společnosti a karty
  sell, then buy: prodat, pak koupit
  sell, buy, then sell again: prodat, koupit a znovu prodat
  sell either before or after buying: prodat buď před nákupem, nebo po něm
  any track on it: kterákoli jeho kolej
  new track, or a stop whose value it changes: nová kolej, nebo zastávka, jejíž hodnotu mění
  new track: nová kolej
  trade shares: obchod s akciemi
  found a company: založení společnosti
  buy a share: nákup akcie
  sell shares: prodej akcií
  issue shares: prodej vlastních akcií
  home station: domovská stanice
  lay track: stavba kolejí
  place a station: stavba stanice
  run trains: jízda vlaků
  pay out or withhold: výplata nebo zadržení
  buy trains: nákup vlaků
  discard trains: odložení vlaků
  sealed bids: obálková dražba
  waterfall auction: vodopádová dražba
  While a player owns it, no tile may be laid on {places}.:
    Dokud ji vlastní hráč, nelze pokládat dílky na {places}.
  Its first buyer gets a share of {company}.: První kupec dostane akcii společnosti {company}.
  "After each set of operating rounds, and whenever all pass in the opening auction once a card is sold, the next train in the depot leaves the game as if bought. Only these types do: {trains}.":
    Po každé sadě provozních kol, a také kdykoli v úvodní dražbě po prodeji první karty všichni pasují, opustí hru další nový vlak, jako by byl koupen. Týká se to jen vlaků {trains}.
  A company holds its own unsold shares. It is paid the market price for each that it sells, earns their dividends, and gets nothing from the bank on floating. Shares in the pool earn nothing.:
    Neprodané akcie drží společnost sama. Za každou prodanou dostane tržní cenu, z neprodaných pobírá dividendy a při spuštění od banky nedostane nic. Akcie na volném trhu nevynášejí nic.
  A player sells each company at most once in a turn.:
    Akcie jedné společnosti lze prodat nejvýš jednou za tah.
  The order of turns in a stock round.: Pořadí tahů v burzovním kole.
  The order in which companies operate.: Pořadí, v němž společnosti hrají.
  Whether a company takes its turn when it comes up.:
    Zda společnost odehraje tah, když přijde na řadu.
  Whether a company's step waits for a pass although there is nothing to do in it.:
    Zda krok společnosti čeká na pas, i když v něm není co dělat.
  What a player is worth at the end.: Majetek hráče na konci hry.
  What a card pays its holder as an operating round starts.:
    Kolik karta vyplatí držiteli na začátku provozního kola.
  How many certificates a player may hold.: Kolik akcií smí hráč držet.
  How many certificates a card counts as.: Za kolik akcií se karta počítá do limitu.
  Whether a company's certificates count toward the certificate limit.:
    Zda se akcie společnosti počítají do limitu.
  The percentage of a company that one player may hold.:
    Jaký podíl společnosti smí držet jeden hráč.
  The percentage of a company that the pool may hold.:
    Jaký podíl společnosti smí být na volném trhu.
  The order of selling and buying in a stock turn.: Pořadí prodeje a nákupu v tahu.
  Whether a player who has bought in this turn may also buy this share.:
    Zda hráč, který už v tahu nakoupil, smí koupit i tuto akcii.
  What a share costs.: Kolik stojí akcie.
  Who is paid for a share.: Komu se za akcii platí.
  The share that leaves the game as this one is bought, if any.:
    Akcie, která při nákupu této případně opustí hru.
  The percentage of a company that must be sold before it floats.:
    Jaký podíl společnosti se musí prodat, než se spustí.
  What the bank pays a company as it floats.: Kolik banka zaplatí společnosti při spuštění.
  How many rows a price falls when a player sells.: O kolik řad klesne cena, když prodává hráč.
  How many rows a price falls when a company sells its own shares.:
    O kolik řad klesne cena, když společnost prodává vlastní akcie.
  Whether a company's price rises as a stock round ends.:
    Zda cena společnosti na konci burzovního kola stoupne.
  What a company must be able to reach on a tile that it lays.:
    Kam musí společnost na pokládaném dílku dosáhnout.
  How many tiles a company may lay in a turn.: Kolik dílků smí společnost položit za tah.
  The fee for the tile itself.: Poplatek za samotný dílek.
  The cost of what a tile covers.: Cena za to, co dílek překryje.
  The cost of completing a connection over a border.: Cena za dokončení spojení přes hranici.
  How many stations a company may place in a turn.: Kolik stanic smí společnost postavit za tah.
  What a station costs.: Kolik stojí stanice.
  Whether reaching this stop gives a company a route.:
    Zda dosažení této zastávky dává společnosti trasu.
  What a stop is worth.: Hodnota zastávky.
  What a company earns at a stop on top of its value.:
    Kolik společnost vydělá v zastávce nad její hodnotu.
  What a route earns on top of its stops.: Kolik trasa vydělá nad hodnotu zastávek.
  What a company earns on top of all its routes.: Kolik společnost vydělá nad součet svých tras.
  The amounts that a company may pay out. It keeps the rest.:
    Částky, které smí společnost vyplatit. Zbytek si ponechá.
  Who gets the dividend on the shares of a holder, if anybody.:
    Kdo případně dostane dividendu z akcií daného držitele.
  How many cells a price moves right after a dividend; left if negative.:
    O kolik polí jde cena po dividendě doprava; záporné číslo znamená doleva.
  How many trains a company may own.: Kolik vlaků smí společnost vlastnit.
  What a train costs from the depot or the pool.: Kolik stojí vlak z banky nebo z volného trhu.
  Whether a company without a train must buy one.: Zda společnost bez vlaku musí vlak koupit.
  A player cannot buy a company that they have sold in the same round.:
    Hráč nesmí koupit akcie společnosti, kterou v témže kole prodával.
  A company over the train limit discards to the pool at once, unpaid.:
    Vlaky nad limit společnost ihned a bez náhrady odloží na volný trh.
  A company may start at this price.: Za tuto cenu lze založit společnost.
  Pool only: Jen z volného trhu
  A player goes bankrupt. The game ends at once.: Hráč zbankrotuje. Hra ihned končí.
  red: červená
  Flipped cards: Otočené karty
  Par: Emisní cena
  Deal: Rozdání

  # Names
  Incremental capital: Postupná kapitalizace
  Exports trains: Vývoz vlaků
  Sells in blocks: Prodej v blocích
  Bankrupt: Bankrot
  blue: modrá
  white: bílá
  mountain: hora
  water: voda
