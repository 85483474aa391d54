# Czech, model-written.
format: 1
texts:
  Whether companies may buy private companies now.:
    Zda společnosti smějí právě kupovat soukromé společnosti.
  Whether a private company can be sold at all.: Zda lze soukromou společnost vůbec prodat.
  Whether a private company closes when they all do.:
    Zda se soukromá společnost zavře spolu s ostatními.
  The least that a company pays for a private company.:
    Nejnižší cena, kterou společnost platí za soukromou společnost.
  The most that a company pays for a private company.:
    Nejvyšší cena, kterou společnost platí za soukromou společnost.
  Companies may buy private companies from players, for half to twice their face value.:
    Společnosti smějí kupovat soukromé společnosti od hráčů za polovinu až dvojnásobek nominální hodnoty.
  Private companies close.: Soukromé společnosti se zavírají.
  From the second stock round, a turn's purchase may be another player's private company, at any agreed price.:
    Od druhého burzovního kola lze jako nákup tahu koupit soukromou společnost jiného hráče za dohodnutou cenu.
  Several shares of a company in the brown zone can be bought in one turn only if all come from the pool.:
    Více akcií společnosti v hnědé zóně lze v jednom tahu koupit jen z volného trhu.
  It cannot be sold.: Nelze ji prodat.
  Its buyer gets the president's certificate of {company} and sets its par. It closes when that company buys a train.:
    Kupec dostane prezidentskou akcii společnosti {company} a určí její emisní cenu. Zavírá se, když tato společnost koupí vlak.
  Its buyer gets the president's certificate of a company drawn at the start, and sets its par. It closes when that company buys a train.:
    Kupec dostane prezidentskou akcii společnosti vylosované na začátku a určí její emisní cenu. Zavírá se, když tato společnost koupí vlak.
  At any time in a stock or operating round, a player may close it for a share of {company}.:
    Kdykoli v burzovním nebo provozním kole ji hráč smí zavřít výměnou za akcii společnosti {company}.
  Once, the company that owns it may lay a tile on {place} for nothing, unconnected and on top of its usual lay.:
    Společnost, která ji vlastní, smí jednou zdarma položit dílek na {place}, bez napojení a navíc k běžné stavbě.
  While both are empty, the company that owns it may lay tiles that join on {places}, unconnected and on top of its usual lay.:
    Dokud jsou oba hexy prázdné, smí společnost, která ji vlastní, položit na {places} navazující dílky, bez napojení a navíc k běžné stavbě.
  As its lay for a turn, the company that owns it may lay tile {tile} on {place}, unconnected, and then place a station there for nothing.:
    Společnost, která ji vlastní, smí jako svou stavbu položit bez napojení dílek {tile} na {place} a pak tam zdarma postavit stanici.
  The company that owns it pays nothing on hexes whose only terrain is {terrain}.:
    Společnost, která ji vlastní, neplatí na hexech, kde je jediným terénem {terrain}.
  The least raise in the opening auction.: Nejmenší příhoz v úvodní dražbě.
  Bids in the opening auction go up in steps of this size.:
    Nabídky v úvodní dražbě rostou po krocích této velikosti.
  Whether a bid that has been beaten frees its cash.: Zda přehozená nabídka uvolní vázané peníze.
  Whether home stations are placed as an operating round starts, and not on each company's first turn.:
    Zda se domovské stanice staví na začátku provozního kola, a ne v prvním tahu společnosti.
  Opening auction: Úvodní dražba
  The phase at the end of the stock round sets the number of operating rounds.:
    Počet provozních kol určuje fáze na konci burzovního kola.
  In turn, buy the cheapest private company, bid at least {bid_increment} more on another, or pass. Once the cheapest is sold, the next goes to its only bidder, or its bidders contest it. If all pass, the first private company gets cheaper; once that is sold, those that are owned pay their income instead.:
    Hráč na tahu koupí nejlevnější soukromou společnost, přihodí aspoň {bid_increment} na jinou, nebo pasuje. Po prodeji nejlevnější připadne další jedinému zájemci, nebo ji zájemci draží mezi sebou. Když všichni pasují, první společnost zlevní; je-li už prodaná, vyplatí místo toho prodané společnosti příjem.
  In turn, sell any shares and buy one, or found a company by buying its president's certificate. The round ends when all pass in a row. The player after the last to act starts the next.:
    Hráč na tahu prodá libovolné akcie a jednu koupí, případně založí společnost koupí prezidentské akcie. Kolo končí, když všichni po sobě pasují. Příští kolo začíná hráč po tom, kdo jednal naposledy.
  Each sold-out company rises one row.: Každá vyprodaná společnost stoupne o řadu.
  Private companies pay their income.: Soukromé společnosti vyplatí příjem.
  Each floated company takes a turn, highest price first.:
    Každá spuštěná společnost odehraje tah, od nejvyšší ceny.
  Lay or upgrade a tile, paying for any terrain.:
    Položte nebo vylepšete dílek a zaplaťte případný terén.
  Place a station in a city that the company reaches.:
    Postavte stanici ve městě, kam společnost dosáhne.
  Pay out and move right, or withhold and move left.:
    Vyplaťte (cena jde doprava), nebo zadržte (cena jde doleva).
  Buy trains. A company with a route must own one.:
    Kupte vlaky. Společnost, která má trasu, musí mít vlak.
  The bank runs out of money. The current set of operating rounds is finished, or in a stock round the next set.:
    Bance dojdou peníze. Dohraje se současná sada provozních kol, v burzovním kole ta následující.
  In the brown zone, a player may buy several shares of one company in a turn.:
    V hnědé zóně smí hráč koupit v jednom tahu více akcií jedné společnosti.
  Nothing is sold in the first stock round.: V prvním burzovním kole se neprodává.
  If all pass in the opening auction after the first private company is sold, those that are owned pay their income.:
    Když v úvodní dražbě po prodeji první soukromé společnosti všichni pasují, prodané společnosti vyplatí příjem.
  Whoever lays the first tile on a home hex with two cities chooses which of them gets the home station.:
    Kdo položí první dílek na domovský hex se dvěma městy, určí, ve kterém z nich bude domovská stanice.
  In the phases that allow it, a company may buy a private company from a player at any point of its turn.:
    Ve fázích, které to dovolují, smí společnost kdykoli ve svém tahu koupit od hráče soukromou společnost.
  The president adds exactly what is missing for the cheapest train, or for another company's up to face value.:
    Prezident doplatí přesně to, co chybí na nejlevnější vlak, nebo na vlak jiné společnosti nejvýš za nominální cenu.
  The president sells shares, no more than needed, and must keep this presidency.:
    Prezident prodá akcie, jen kolik je nutné, a vedení této společnosti si musí udržet.
  Buy a private company: Koupě soukromé společnosti
  Buy a private company from a player: Koupě soukromé společnosti od hráče
  They must all come from the pool.: Všechny musí být z volného trhu.
  Set of operating rounds: Sada provozních kol
  As in the yellow zone, and a player may hold any amount of the company.:
    "Jako ve žluté zóně, a hráč smí držet libovolný podíl společnosti."
  Brown zone: "{Hnědá zóna|Hnědé zóny}"
  Several shares of a company in the brown zone can be bought in one turn from the initial offering too.:
    Více akcií společnosti v hnědé zóně lze v jednom tahu koupit i z první emise.
  Shares do not count toward the certificate limit.: Akcie se nepočítají do limitu.
  Yellow zone: "{Žlutá zóna|Žluté zóny}"
  Orange zone: "{Oranžová zóna|Oranžové zóny}"
  As in the orange zone, and a player may buy several of its shares in one turn.:
    Jako v oranžové zóně, a hráč smí v jednom tahu koupit více jejích akcií.

  # Names
  Players trade privates: Obchod mezi hráči
  Brown from pool: Hnědá zóna
  First round sales: Prodej v prvním kole
  Settle home: Výběr domovského města
  Auction income: Příjem v dražbě

  # The worked examples of the bundled titles.
  From the auction to a first dividend: Od dražby k první dividendě
  Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.:
    Tři hráči si rozdělí soukromé společnosti. Ann pak založí společnost a provede ji dvěma provozními koly.
  Nobody bids ahead, so each player in turn buys the cheapest private company.:
    Nikdo nepřihazuje dopředu, takže každý hráč po řadě koupí nejlevnější soukromou společnost.
  The last one carries a presidency, and Cy sets that company's par.:
    K poslední patří prezidentství a Cy určí emisní cenu té společnosti.
  Ann founds a company. She sets its par, and buys the president's certificate.:
    Ann zakládá společnost. Určí její emisní cenu a koupí prezidentskou akcii.
  The players buy shares at par until the company floats, and the bank pays its capital.:
    Hráči kupují akcie za emisní cenu, dokud se společnost nespustí, a banka jí vyplatí kapitál.
  All pass. The operating round starts with the private companies' income.:
    Všichni pasují. Provozní kolo začíná příjmem ze soukromých společností.
  The company places its home station and lays a tile. With no train it earns nothing, so its price falls.:
    Společnost umístí domovskou stanici a položí dílek. Bez vlaku nic nevydělá, a tak její cena klesne.
  It buys a 2-train.: Koupí vlak 2.
  All pass in the next stock round, and the private companies pay again.:
    V dalším burzovním kole všichni pasují a soukromé společnosti znovu vyplácejí.
  The company lays a second tile, and runs its train.: Společnost položí druhý dílek a jede s vlakem.
  It pays out. The players earn on their shares, and the price rises.:
    Vyplácí. Hráči dostanou dividendy za své akcie a cena stoupne.
  Ann's cash: Peníze Ann
  Share price: Cena akcie
  If a home station already stands on a hex with two cities and no track, whoever lays the first tile there chooses its city.:
    Stojí-li už domovská stanice na hexu se dvěma městy a bez kolejí, určí její město ten, kdo tam položí první dílek.
  Once, the company that owns it may lay tile {tiles} on {place} for nothing, unconnected and on top of its usual lay.:
    Společnost, která ji vlastní, smí jednou zdarma položit dílek {tiles} na {place}, bez napojení a navíc k běžné stavbě.
  As its lay for a turn, the company that owns it may lay tile {tile} on {place}, unconnected, paying for any terrain. At once, and never later, it may place a station there for nothing, as its station for the turn.:
    Společnost, která ji vlastní, smí jako svou stavbu položit bez napojení dílek {tile} na {place}; případný terén platí. Hned poté, ne později, tam smí zdarma postavit stanici, která se počítá jako stanice tohoto tahu.
  At any time in a stock or operating round, a player may close it for a share of {company} from {sources}, even before that has a par price. This is not the turn's purchase. The limit for one company applies, but the certificate limit does not.:
    "Kdykoli v burzovním nebo provozním kole ji hráč smí zavřít výměnou za akcii společnosti {company} z {sources:of}, i když ještě nemá emisní cenu. Nejde o nákup tahu. Limit podílu v jedné společnosti platí, limit akcií nikoli."
  While both are empty, the company that owns it may lay tiles that join on {places}, unconnected and on top of its usual lay. Each must be tile {tiles}, and any terrain is paid for.:
    Dokud jsou oba hexy prázdné, smí společnost, která ji vlastní, položit na {places} navazující dílky, bez napojení a navíc k běžné stavbě. Musí to být dílky {tiles} a případný terén se platí.

  # The headings and reasons of the worked examples
  Private companies pay a steady income, but cash spent here is missing when shares go on sale.:
    Soukromé společnosti dávají stálý příjem, ale peníze utracené zde budou chybět na akcie.
  The auction: Dražba
  That company is founded before the first stock round, but it has yet to float.:
    Tato společnost je založena už před prvním burzovním kolem, spuštěna však ještě není.
  A presidency with a private company: Prezidentem díky soukromé společnosti
  A higher par price brings the company more capital, but makes it dearer to float.:
    Vyšší emisní cena přinese společnosti víc kapitálu, ale její spuštění vyjde dráž.
  Founding a company: Založení společnosti
  Ann cannot be sure that the others will help. They do, since they expect a dividend.:
    Ann nemá jistotu, že jí ostatní pomohou. Udělají to, protože čekají dividendu.
  Floating: Spuštění
  Nobody wants another share for now, so the stock round ends.: Další akcii teď nikdo nechce, a tak burzovní kolo končí.
  The first income: První příjem
  Trains are bought last, so a new company has nothing to run in its first turn, and its price falls.:
    Vlaky se kupují až nakonec, takže nová společnost nemá v prvním tahu s čím jet a její cena klesá.
  The first track: První kolej
  It will run in the company's next turn.: Pojede v příštím tahu společnosti.
  The first train: První vlak
  The players wait to see what the company earns.: Hráči vyčkávají, kolik společnost vydělá.
  Another stock round: Další burzovní kolo
  A second tile completes a route to another stop.: Druhý dílek dokončí trasu k další zastávce.
  The first run: První jízda
  The treasury is still well filled, so Ann prefers cash for the players and a higher price.:
    Pokladna je stále plná, a tak Ann dává přednost penězům pro hráče a vyšší ceně.
  The first dividend: První dividenda
  Lay its tile: Položení dílku
  Lay its tile and station: Položení dílku a stanice
  Lay both tiles: Položení obou dílků
  Exchange for a share: Výměna za akcii
  saleable: lze prodat
  closes: zavírá se
  founds: "{vylosovaná společnost|vylosované společnosti}"
