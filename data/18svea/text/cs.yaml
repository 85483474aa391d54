# Czech, model-written.
format: 1
terms:
  prezidentská akcie: akcie CEO
  prezidentskou akcii: akcii CEO
  prezident: CEO
  prezidenta: CEO
  prezidentem: CEO
texts:
  Card auction: Dražba karet
  Shuffle the strategy cards, and deal out {dealt} of them evenly, for nothing. All cash is public.:
    Zamíchejte strategické karty a {dealt} z nich zdarma rozdejte rovným dílem. Všechny peníze jsou veřejné.
  Players act in order of initiative, highest first. It is the sum over a player's cards.:
    Hráči hrají podle iniciativy, od nejvyšší. Iniciativa je součet z hráčových karet.
  For each company, a player pays {tax_step} in tax for every share beyond {tax_free_shares}.:
    Hráč platí daň {tax_step} za každou akcii jedné společnosti nad počet {tax_free_shares}.
  In turn, sell any shares and then buy one. Buying the CEO share at a par price founds a company, which operates from the next operating round. The round ends when all pass in a row.:
    Hráč na tahu prodá libovolné akcie a pak jednu koupí. Koupí akcie CEO za emisní cenu založí společnost, která jede od příštího provozního kola. Kolo končí, když všichni po sobě pasují.
  A company with all its shares in players' hands rises one row.:
    Společnost, jejíž všechny akcie drží hráči, stoupne o řadu.
  Unflipped cards pay their income.: Neotočené karty vyplatí příjem.
  Each company takes a turn, highest price first.: Každá společnost odehraje tah, od nejvyšší ceny.
  The company may sell its own shares to the pool. The bank pays.:
    Společnost smí prodat vlastní akcie na volný trh. Platí banka.
  Buy trains. The company must own one when this step ends.:
    Kupte vlaky. Na konci tohoto kroku musí společnost mít aspoň jeden.
  Lay one yellow tile or upgrade one. A city tile costs {city_tile_cost}, and crossing water costs what the map shows. In an upgrade, track joined at only one end may be redirected.:
    Položte jeden žlutý dílek, nebo jeden vylepšete. Městský dílek stojí {city_tile_cost}, přechod vody tolik, kolik ukazuje mapa. Při vylepšení lze přesměrovat kolej napojenou jen na jednom konci.
  The company may place its second station.: Společnost smí postavit druhou stanici.
  Pay out and move one cell right, or two if the payout is at least twice the price. Or withhold and move one cell left.:
    "Vyplaťte: cena jde o pole doprava, nebo o dvě, je-li výplata aspoň dvojnásobkem ceny. Nebo zadržte: cena jde o pole doleva."
  All cards come back, and {dealt} of them are drawn at random.:
    Všechny karty se vrátí a {dealt} se jich vylosuje.
  They are sold one at a time by sealed bid, paid to the bank. No player wins more than an even share.:
    Draží se po jedné obálkovou metodou a platí se bance. Nikdo nesmí získat víc než rovný díl.
  The last operating round is over.: Skončí poslední provozní kolo.
  A price reaches the blue cell at the top right of the market. That operating round is finished.:
    Cena dosáhne modrého pole vpravo nahoře na burze. Provozní kolo se dohraje.
  A bankrupt player scores nothing.: Zbankrotovaný hráč má nulu.
  A micro 18xx set in central Sweden, in which strategy cards take the place of private companies.:
    Mikro 18xx ze středního Švédska, v němž jsou místo soukromých společností strategické karty.
  It counts its first or its last stop twice.: První nebo poslední zastávku počítá dvakrát.
  "Unofficial. 18Svea belongs to its designer and publisher. This board is not the published one: the rules follow a published summary, and the map, the tiles and the stock market are stand-ins of our own.":
    "Neoficiální. Hra 18Svea patří svému autorovi a vydavateli. Nejde o původní herní plán: pravidla vycházejí ze zveřejněného shrnutí a mapa, dílky i burza jsou naše vlastní náhrady."
  Initiative: "{Iniciativa|Iniciativy}"
  The assigned company earns {bonus} more for each stop at a {color} off-board.:
    Přiřazená společnost vydělá o {bonus} více za každou zastávku {color:of} vnějším spojení.
  Place a special token in a city. It doubles the bonus of the stations there, or counts as one more station.:
    Položte do města zvláštní žeton. Buď zdvojnásobí bonus tamních stanic, nebo se počítá jako další stanice.
  Draw a city. Other companies pay the assigned company {toll} for each train that visits it.:
    Vylosujte město. Ostatní společnosti platí přiřazené společnosti {toll} za každý vlak, který ho navštíví.
  A company that you have just founded sits out the next operating round. Or exchange one card at the auction.:
    Společnost, kterou jste právě založili, vynechá příští provozní kolo. Nebo vyměňte jednu kartu v dražbě.
  The bank pays the assigned company {fare} for each new connection over water, whoever builds it.:
    Banka zaplatí přiřazené společnosti {fare} za každé nové spojení přes vodu, ať ho postaví kdokoli.
  Once, a company pays out part of its revenue and keeps the rest.:
    Společnost jednou vyplatí jen část příjmu a zbytek si ponechá.
  Once, a company lays one extra tile, at the usual cost.:
    Společnost jednou položí dílek navíc, za obvyklou cenu.
  Open one of the map's dead ends for the rest of the game.:
    Otevřete do konce hry jednu ze slepých uliček mapy.
  Buy one share from the pool on top of your turn's purchase. Or the assigned company pays nothing to cross water.:
    Kupte jednu akcii z volného trhu navíc k nákupu tahu. Nebo přiřazená společnost neplatí za přechod vody.
  The bank pays a company {early} if this card was dealt and is used before the auction, and {late} if it was won there.:
    Banka zaplatí společnosti {early}, byla-li tato karta rozdána a použije-li se před dražbou, a {late}, byla-li vydražena.
  Once, pay no tax on your shares of one company.:
    Jednou nezaplatíte daň z akcií jedné společnosti.
  Using a card flips it. It then pays no income, and the initiative on its back counts. A card that serves a company is used in that company's turn, by its CEO, who thereby assigns it.:
    Použitím se karta otočí. Pak už nedává příjem a platí iniciativa z jejího rubu. Kartu, která slouží společnosti, použije její CEO v jejím tahu, a tím jí kartu přiřadí.
  Each station adds {station_value} to its city's value, for every company.:
    Každá stanice zvýší hodnotu svého města o {station_value}, a to pro všechny společnosti.
  The company must sell its own shares to the pool.:
    Společnost musí prodat vlastní akcie na volný trh.
  The CEO pays exactly what is missing.: CEO doplatí přesně to, co chybí.
  The CEO sells shares of any company in any order, but must stay CEO of this one.:
    CEO prodává akcie libovolných společností v libovolném pořadí, ale v této musí zůstat CEO.
  If that is not enough, the CEO is bankrupt.: Pokud to nestačí, CEO zbankrotuje.
  The CEO may pay for a tile, at twice its price.: CEO smí dílek zaplatit za dvojnásobnou cenu.
  Tax: Daň
  The game ends after the operating round in which a price gets here.:
    Hra končí po provozním kole, v němž sem dojde některá cena.
  A's cash: Peníze A
  Stockholm's treasury: Pokladna Stockholmu
  A's initiative: Iniciativa A
  The first rounds of a game: První kola partie
  Two players, A and B, found Stockholm and Göteborg and run them once.:
    Dva hráči, A a B, založí Stockholm a Göteborg a jednou s nimi jedou.
  The cards are dealt. A has Raising Funds, Infrastructure Push and Ferry Contract.:
    Rozdají se karty. A má Získání kapitálu, Rozvoj infrastruktury a Smlouvu o trajektu.
  B has the higher initiative, goes first and founds Göteborg.:
    B má vyšší iniciativu, začíná a zakládá Göteborg.
  A founds Stockholm. The price of the CEO share goes into its treasury.:
    A zakládá Stockholm. Cena akcie CEO jde do jeho pokladny.
  Each buys a second share of their own company.: Každý koupí druhou akcii své společnosti.
  B passes, and A buys a share of Göteborg.: B pasuje a A kupuje akcii Göteborgu.
  Both pass, and no price moves. The first operating round starts with the cards' income, and Stockholm is first.:
    Oba pasují a ceny se nehnou. První provozní kolo začíná příjmem z karet a první jede Stockholm.
  A flips Raising Funds for Stockholm.: A otočí Získání kapitálu ve prospěch Stockholmu.
  Stockholm sells no shares, and buys a 2-train.: Stockholm žádné akcie neprodá a koupí vlak 2.
  It lays a yellow city tile at home.: Položí žlutý městský dílek na svůj domovský hex.
  It takes Ferry Contract and Infrastructure Push, and lays a second tile, over water. It pays for that and earns the fare.:
    Dostane Smlouvu o trajektu a Rozvoj infrastruktury a položí druhý dílek, přes vodu. Zaplatí za přechod a inkasuje odměnu.
  It places no second station.: Druhou stanici nestaví.
  The train runs from Stockholm, with its station bonus, to a blue off-board.:
    Vlak jede ze Stockholmu, s bonusem za stanici, do modrého vnějšího spojení.
  Stockholm pays out. Its three unsold shares pay the treasury, and its price moves one cell right.:
    Stockholm vyplácí. Tři neprodané akcie platí do pokladny a cena jde o pole doprava.
  Göteborg earns as much and pays out. B still has the higher initiative, and leads the next stock round.:
    Göteborg vydělá stejně a vyplácí. B má stále vyšší iniciativu a zahájí příští burzovní kolo.
  The summary fixes only four stock rounds, seven operating rounds and the auction after the third.:
    Shrnutí určuje jen čtyři burzovní kola, sedm provozních a dražbu po třetím z nich.
  The summary does not settle ties in initiative. They go by seat.:
    Shrnutí neřeší shodu iniciativy. Rozhoduje pořadí u stolu.
  The summary does not say what becomes of a player who cannot pay. They pay what they have.:
    Shrnutí neříká, co s hráčem, který nemá na daň. Zaplatí, co má.
  The summary does not say when sales are allowed, or what a company's own shares cost. Always; the market price.:
    Shrnutí neříká, kdy se smí prodávat ani kolik stojí akcie od společnosti. Kdykoli; tržní cenu.
  The summary does not say whether companies trade trains. They do, at any price from 1.:
    Shrnutí neříká, zda společnosti obchodují s vlaky. Smějí, za libovolnou cenu od 1.
  Water is paid for by the lay that completes a connection over it.:
    Za vodu se platí při položení dílku, který spojení přes ni dokončí.
  The summary does not say who earns on shares in the pool. Nobody does.:
    Shrnutí neříká, komu vynášejí akcie na volném trhu. Nikomu.
  A tie goes to the earlier seat, and only the winner pays.:
    Při shodě vyhrává hráč, který sedí dřív, a platí jen vítěz.
  The summary disagrees with itself about which cards are sold. Here all of them come back.:
    Shrnutí si protiřečí v tom, které karty se draží. Zde se vracejí všechny.
  The summary gives no length for the 6+S; its name suggests six stops.:
    Shrnutí neuvádí dosah vlaku 6+S; název napovídá šest zastávek.
  The station bonus is doubled with the stop, and a contract's bonus is not.:
    Se zastávkou se zdvojnásobí i bonus stanic, bonus ze smlouvy nikoli.
  It may go in any city, the holder picks what it does, and every company gains by it.:
    Žeton smí do kteréhokoli města, účinek volí držitel a těží z něj všechny společnosti.
  The city is drawn on use, the assigned company collects, and a company that is short pays what it has.:
    Město se losuje při použití, vybírá přiřazená společnost, a kdo nemá dost, zaplatí, co má.
  The delay is one operating round. The exchange swaps a card on sale for one that is not, before any bid.:
    Odklad trvá jedno provozní kolo. Výměna nahradí před první nabídkou draženou kartu některou nedraženou.
  Any whole amount a share may be paid, and the price moves by what is paid.:
    Vyplatit lze libovolnou celou částku na akcii a cena se pohne podle vyplacené částky.
  Every company may use the new connection.: Nové spojení smějí používat všechny společnosti.
  The share costs the market price. The freedom from water costs lasts while the card is held.:
    Akcie stojí tržní cenu. Osvobození od poplatků za vodu trvá, dokud hráč kartu drží.
  The summary says only that it reduces the tax once.:
    Shrnutí říká jen to, že karta jednou sníží daň.
  The summary gives no limit for the pool. Every share but the CEO's may be there.:
    Shrnutí neuvádí limit volného trhu. Smějí tam být všechny akcie kromě akcie CEO.
  The summary does not say what a company must reach on a tile that it lays. Any track on it will do.:
    Shrnutí neříká, kam musí společnost na pokládaném dílku dosáhnout. Stačí kterákoli kolej.
  The summary does not say whether a player may buy back what they have sold.:
    Shrnutí neříká, zda hráč smí koupit zpět, co prodal.
  The summary does not say which train the CEO may help to buy. It must be the cheapest in the bank.:
    Shrnutí neříká, na který vlak smí CEO přispět. Musí to být nejlevnější v bance.
  The treasury pays what it can, and only the rest is doubled.:
    Pokladna zaplatí, kolik může, a zdvojnásobí se jen zbytek.
  The summary gives only ten hexes, five cities, water, blue and yellow off-boards and three dead ends. The layout, the towns and all off-board values but the first blue one are ours.:
    Shrnutí uvádí jen deset hexů, pět měst, vodu, modrá a žlutá vnější spojení a tři slepé uličky. Rozložení, městečka a všechny hodnoty vnějších spojení kromě první modré jsou naše.
  The summary does not say how sales move a price. Each share sold, by a player or a company, costs one row.:
    Shrnutí neříká, jak prodej hýbe cenou. Každá akcie prodaná hráčem nebo společností ji sníží o řadu.
  The summary gives only par prices from 25 to 40 and a blue cell at the top right. The grid is ours.:
    Shrnutí uvádí jen emisní ceny od 25 do 40 a modré pole vpravo nahoře. Tabulka je naše.
  The summary gives no tile but the yellow city, worth 5. All shapes, counts, slots and other values are ours.:
    Shrnutí uvádí jediný dílek, žluté město s hodnotou 5. Všechny tvary, počty, místa pro stanice a ostatní hodnoty jsou naše.
  # The second form is the one that the contracts need.
  blue: "{modrá|v modrém}"
  yellow: "{žlutá|ve žlutém}"
  red: "{červená|v červeném}"
  green: "{zelená|v zeleném}"
  Ruin: Bankrot
  The sum of the initiative on a player's cards.: Součet iniciativy na hráčových kartách.
  What a player pays for their shares of one company as a stock round starts.:
    Kolik hráč na začátku burzovního kola platí za akcie jedné společnosti.
  What the stations in a city add to its value.: O kolik stanice ve městě zvyšují jeho hodnotu.

  # Names
  Last round: Poslední kolo
  Top price: Nejvyšší cena
  Tax step: Sazba daně
  Dealt: Počet karet ve hře
  Blue Off-Board Contract: Smlouva o modrém spojení
  Yellow Off-Board Contract: Smlouva o žlutém spojení
  Central Station: Hlavní nádraží
  City Station Owner: Majitel nádraží
  Delayed Permit: Odložené povolení
  Ferry Contract: Smlouva o trajektu
  Financial Planning: Finanční plánování
  Infrastructure Push: Rozvoj infrastruktury
  New Railroad Connection: Nové železniční spojení
  Political Influence: Politický vliv
  Raising Funds: Získání kapitálu
  Tax Haven: Daňový ráj

  # This game's own words for standard texts
  President's certificate: Akcie CEO
  A player who holds more of a company than its president takes over.:
    Kdo má více akcií než CEO, přebírá vedení společnosti.
  The president's help ({purchase}): Doplatek CEO ({purchase})
  Surcharge on the president's help ({purchase}): Přirážka k doplatku CEO ({purchase})
  Cards: Strategické karty
  Certificate limit: Limit akcií
  Certificates: Akcie
  Cards do not count toward the certificate limit.: Karty se do limitu akcií nepočítají.
  initiative: "{iniciativa|iniciativy}"
  lots: "{dražené karty|dražených karet}"
  auctioned: dražená
  company: "{přiřazená společnost|přiřazené společnosti}"
  station bonus: "{bonus|bonusu} za stanice"
  site: "{místo|místa}"
  doubles: zdvojující
  waiting: "{čekající společnost|čekající společnosti}"
  tax: "{daň|daně}"
  sheltered: "{osvobozená společnost|osvobozené společnosti}"
