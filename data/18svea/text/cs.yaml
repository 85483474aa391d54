# Czech, model-written.
format: 1
terms:
  prezidentská akcie: akcie CEO
  prezidentské akcie: akcie CEO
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

  # Play time, tips, notes and the worked example
  under two hours: méně než dvě hodiny
  A short game for a small table: Krátká hra pro malou skupinu
  18Svea fits into a weekday evening. 1830 is at its best with three or more players and plenty of time.:
    18Svea se vejde do všedního večera. 1830 je nejlepší ve třech a více hráčích a s dostatkem času.
  Each decision weighs more: Každé rozhodnutí váží víc
  1830 spreads over the north-east of the United States, where a bad tile can be made good elsewhere. 18Svea has one of the smallest maps of any 18xx, a corner of central Sweden, and no room for that.:
    1830 se rozkládá po severovýchodě Spojených států, kde lze špatný dílek napravit jinde. 18Svea má jednu z nejmenších map mezi hrami 18xx, kus středního Švédska, a na nápravu na ní není místo.
  The same frame: Stejná kostra
  Stock rounds and operating rounds take turns, players buy shares, companies buy trains, and new trains bring new phases. Whoever knows 1830 knows most of 18Svea.:
    Burzovní kola se střídají s provozními, hráči kupují akcie, společnosti vlaky a nové vlaky přinášejí nové fáze. Kdo zná 1830, zná i většinu hry 18Svea.
  A recent design: Nová hra
  Francis Tresham's 1830 has been played for decades. Jonas Jones made 18Svea, which All-Aboard Games publishes, for today's taste for short 18xx games.:
    1830 Francise Treshama se hraje už desítky let. Hru 18Svea, kterou vydává All-Aboard Games, navrhl Jonas Jones pro dnešní zálibu v krátkých 18xx.
  A card helps at once, but a flipped card pays no income and usually has less initiative. Before you use one, see who will lead the next stock round.:
    Karta pomůže hned, ale otočená nedává příjem a mívá nižší iniciativu. Než ji použijete, spočítejte si, kdo zahájí příští burzovní kolo.
  The map is so small that each tile and each station changes everybody's routes. Look at what yours opens for the others.:
    Mapa je tak malá, že každý dílek a každá stanice mění trasy všem. Dívejte se, co tím otevíráte ostatním.
  A company buys its train before it builds, so keep enough in the treasury for both.:
    Společnost kupuje vlak dřív, než staví, a tak v pokladně potřebuje dost na obojí.
  Two players play from the deal to the end of the first operating round. We follow A and A's company, Stockholm.:
    Dva hráči hrají od rozdání karet do konce prvního provozního kola. Sledujeme hráče A a jeho společnost Stockholm.
  Stockholm's trains: Vlaky Stockholmu
  B's initiative: Iniciativa B
  Each player adds up the initiative of their cards. The other cards stay aside until the auction.:
    Každý hráč si sečte iniciativu svých karet. Ostatní karty zůstanou stranou až do dražby.
  Three cards each: Každému tři karty
  In most 18xx games the order depends on who passed when. Here the cards decide it, and B's are higher. Nobody has any shares yet, so nobody pays tax.:
    Ve většině her 18xx závisí pořadí na tom, kdo kdy pasoval. Tady o něm rozhodují karty a B je má vyšší. Akcie zatím nikdo nemá, takže se daň neplatí.
  Who goes first: Kdo začíná
  A picks the highest par price, which brings the treasury the most. One share is enough to start a company.:
    A volí nejvyšší emisní cenu, která přinese pokladně nejvíc. Ke spuštění společnosti stačí jediná akcie.
  Founding Stockholm: Založení Stockholmu
  Each puts more money into their own company, which will soon need it for a train.:
    Každý vkládá další peníze do své společnosti, která je bude brzy potřebovat na vlak.
  A second share: Druhá akcie
  A third Stockholm share would be taxed in every stock round, and one of Göteborg is not. After this A can afford nothing more.:
    Z třetí akcie Stockholmu by se v každém burzovním kole platila daň, z jedné akcie Göteborgu ne. Na nic dalšího už A nemá.
  A foot in Göteborg: Podíl v Göteborgu
  No company is sold out, so no price moves. Raising Funds pays no income, but A's other two cards do.:
    Žádná společnost není vyprodaná, takže se ceny nehýbou. Získání kapitálu příjem nedává, druhé dvě karty hráče A ano.
  The round ends, and the cards pay: Kolo končí a karty dávají příjem
  The card had no income to lose, so using it costs A only initiative.:
    Tato karta žádný příjem nedávala, takže její použití stojí hráče A jen iniciativu.
  Money from a card: Peníze z karty
  In this game a company buys trains before it builds. Had the treasury been short, Stockholm would have sold its own shares first, and then A would have paid the rest.:
    V této hře společnost kupuje vlaky dřív, než staví. Kdyby pokladna nestačila, prodal by Stockholm nejdřív vlastní akcie a zbytek by doplatil hráč A.
  A train before track: Vlak dřív než kolej
  The train needs track, and a route starts from the company's station.:
    Vlak potřebuje kolej a trasa musí vést přes stanici společnosti.
  A tile at home: Dílek doma
  One card allows the second tile, and the other more than repays the water. The ferry goes on paying, whoever builds.:
    Jedna karta dovolí druhý dílek a druhá vynese víc, než stojí voda. Trajekt bude vydělávat i dál, ať staví kdokoli.
  An extra tile, over water: Dílek navíc, přes vodu
  Stockholm places no second station.: Stockholm druhou stanici nestaví.
  Its track reaches no other city yet, and A would rather save for a 3-train. A station also raises its city's value for all the other companies.:
    Jeho kolej zatím do jiného města nevede a hráč A raději šetří na vlak 3. Stanice navíc zvyšuje hodnotu města i všem ostatním společnostem.
  No second station: Bez druhé stanice
  A 2-train makes two stops. The station adds to the value of Stockholm, and the other stop is a blue off-board.:
    Vlak 2 má dvě zastávky. Hodnotu Stockholmu zvyšuje stanice a druhá zastávka je v modrém vnějším spojení.
  The train runs: Vlak jede
  A holds two shares, and the three unsold ones pay the company. The payout is less than twice the price, so the price moves only one cell.:
    A má dvě akcie a tři neprodané vynášejí společnosti. Výplata je menší než dvojnásobek ceny, takže se cena posune jen o jedno pole.
  Paying out: Výplata
  Göteborg takes the same steps, and A earns on one share of it.:
    Göteborg projde stejnými kroky a A vydělá na své jedné akcii.
  Göteborg pays out too: Göteborg také vyplácí
  Stockholm has gained much from the cards, but A has fallen far behind in initiative, so B will choose first again.:
    Stockholm na kartách hodně získal, ale hráč A výrazně ztratil na iniciativě, takže B bude znovu vybírat první.
  The flipped cards also pay no more income. At the auction all cards come back, and initiative is shared out anew.:
    Otočené karty už také nedávají příjem. Při dražbě se všechny karty vrátí a iniciativa se rozdělí znovu.
  What the cards cost: Co karty stály
  Watch the blue cell at the top right of the market. A price that gets there cuts the game short.:
    Hlídejte modré pole vpravo nahoře na burze. Cena, která tam dojde, ukončí hru předčasně.
  The bank has no limit, but 2,000 kr is enough to play with.: Banka nemá limit, ale ke hře stačí 2000 kr.
  There is no 5-train, so phase 6 follows phase 4.: Vlak 5 ve hře není, takže po fázi 4 následuje fáze 6.
  Assign: Přiřazení
  Double a city's station bonus: Zdvojnásobení bonusu za stanice
  Add a station bonus to a city: Přidání bonusu za stanici
  Delay a company: Odklad společnosti
  Exchange a card: Výměna karty
  lots shown: před dražbou
  Pay a partial dividend: Částečná výplata
  Lay an extra tile: Dílek navíc
  Open a dead end: Otevření slepé uličky
  Buy an extra share: Akcie navíc
  Cross water for nothing: Přechod vody zdarma
  Collect: Výběr peněz
  Shelter: Osvobození od daně
  before tax: před daní
