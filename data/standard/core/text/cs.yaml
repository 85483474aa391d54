# Czech, model-written.
format: 1
decimal: ","
texts:
  The bank has no limit.: Banka nemá limit.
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
  Players: Hráči
  "Any of these ends it:": "Hru ukončí kterákoli z těchto událostí:"
  † marks what is assumed. The reasons are at the end.:
    † označuje předpoklad. Důvody jsou na konci.
  Round: Kolo
  Map: Mapa
  Stock market: Burza
  Worked example: Příklad hry
  Bank: Banka
  The board at the end of the example, with each company's last run.:
    Stav na konci příkladu, s poslední jízdou každé společnosti.
  "yes": ano
  "no": ne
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
  Of a train that has no limit there is one for each company.:
    Vlaků bez omezení počtu je tolik, kolik je společností.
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
  The president pays {rate} times what is missing.:
    Prezident zaplatí {rate}násobek chybějící částky.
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
  Rules: Pravidla
  yellow: žlutá
  green: zelená
  brown: hnědá
  gray: šedá
  black: černá
  On sale from phase {phase}.: V prodeji od fáze {phase}.
  Costs {price} with a {train} traded in.: Výměnou za vlak {train} stojí {price}.
  Train {name}: Vlak {name}
  Order of rounds: Pořadí kol
  Printed by Railwright from the rules with the hash {hash}.:
    Vytiskl Railwright z pravidel s otiskem {hash}. Překlad napsal jazykový model.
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
  About this sheet: O tomto přehledu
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
  While a player owns it, no tile may be laid on {places}.:
    Dokud ji vlastní hráč, nelze pokládat dílky na {places}.
  Its first buyer gets a share of {company}.: První kupec dostane akcii společnosti {company}.
  A player cannot buy a company that they have sold in the same round.:
    Hráč nesmí koupit akcie společnosti, kterou v témže kole prodával.
  A company over the train limit discards to the pool at once, unpaid.:
    Vlaky nad limit společnost ihned a bez náhrady odloží na volný trh.
  Par: Emisní cena
  A company may start at this price.: Za tuto cenu lze založit společnost.
  A player sells each company at most once in a turn.:
    Akcie jedné společnosti lze prodat nejvýš jednou za tah.
  "After each set of operating rounds, and whenever all pass in the opening auction once a card is sold, the next train in the depot leaves the game as if bought. Only these types do: {trains}.":
    Po každé sadě provozních kol, a také kdykoli v úvodní dražbě po prodeji první karty všichni pasují, opustí hru další nový vlak, jako by byl koupen. Týká se to jen vlaků {trains}.
  Stock round: Burzovní kolo
  Operating round: Provozní kolo
  A player goes bankrupt. The game ends at once.: Hráč zbankrotuje. Hra ihned končí.
  A company holds its own unsold shares. It is paid the market price for each that it sells, earns their dividends, and gets nothing from the bank on floating. Shares in the pool earn nothing.:
    Neprodané akcie drží společnost sama. Za každou prodanou dostane tržní cenu, z neprodaných pobírá dividendy a při spuštění od banky nedostane nic. Akcie na volném trhu nevynášejí nic.

  # Names
  blue: modrá
  red: červená
  white: bílá
  mountain: hora
  water: voda
