# Czech, model-written: values and their modifiers.
format: 1
texts:
  the order of turns: pořadí tahů
  Players take turns by seat, starting with the priority deal.:
    Hráči se střídají podle míst u stolu. Začíná ten, kdo má právo prvního tahu.
  Players take turns by seat, always starting with the first.:
    Hráči se střídají podle míst u stolu a začíná vždy první z nich.
  the operating order: pořadí společností
  Each floated company takes a turn, highest price first.: Každá spuštěná společnost odehraje tah, od nejvyšší ceny.
  "{company} takes its turn": "{company} odehraje svůj tah"
  "{company} misses its turn": "{company} svůj tah vynechá"
  A company takes its turn.: Společnost odehraje svůj tah.
  A company misses its turn.: Společnost svůj tah vynechá.
  the step waits for a pass: krok čeká na pas
  the step does not wait for a pass: krok nečeká na pas
  a player's score: "{výsledek|výsledku} hráče"
  The player with the most cash wins. Nothing else counts.: Vyhrává hráč s největší hotovostí. Nic jiného se nepočítá.
  A player scores nothing.: Hráč má nulu.
  a card's income: "{příjem|příjmu} z karty"
  A card pays the income that it shows.: Karta vyplácí příjem, který je na ní uveden.
  A card pays no income.: Karta nevyplácí žádný příjem.
  a player's certificate limit: "{limit|limitu} akcií hráče"
  A player may hold no more certificates than the certificate limit.:
    Hráč nesmí držet více kusů akcií, než činí limit akcií.
  the number of certificates that a card counts as: "{počet|počtu} kusů, za které se karta počítá do limitu"
  "{company} counts toward the certificate limit": "akcie {company:of} patří do limitu"
  "{company} does not count toward the certificate limit": "akcie {company:of} nepatří do limitu"
  Shares count toward the certificate limit.: Akcie se počítají do limitu.
  Shares do not count toward the certificate limit.: Akcie se nepočítají do limitu.
  the most that a player may hold of a company: "{nejvyšší podíl|nejvyššího podílu} hráče v jedné společnosti"
  the most that the pool may hold of a company: "{nejvyšší podíl|nejvyššího podílu} společnosti na volném trhu"
  the order of selling and buying: pořadí prodeje a nákupu
  the player may buy again: hráč smí koupit znovu
  the player may not buy again: hráč nesmí koupit znovu
  A player may buy only one certificate in a turn.: Hráč smí za tah koupit jen jeden kus akcie.
  A player may buy any number of certificates in a turn.: Hráč smí za tah koupit libovolný počet akcií.
  A player may buy several certificates of one company in a turn.: Hráč smí za tah koupit více akcií jedné společnosti.
  the cost of a certificate: kupní {cena|ceny} akcie
  A new share costs the par price, and one from the pool the market price.:
    Nová akcie stojí emisní cenu, akcie z volného trhu tržní cenu.
  A share costs the market price, new or from the pool.: Akcie stojí tržní cenu, ať je nová, nebo z volného trhu.
  A share costs the par price, new or from the pool.: Akcie stojí emisní cenu, ať je nová, nebo z volného trhu.
  the receiver of the money for a share: příjemce platby za akcii
  The money for a share goes to the bank.: Za akcii se platí bance.
  The money for a share goes to its company.: Za akcii se platí do pokladny její společnosti.
  The money for a new share goes to its company, and for one from the pool to the bank.:
    Za novou akcii se platí do pokladny společnosti, za akcii z volného trhu bance.
  the share that leaves the game when one is bought: akcie, která při nákupu opouští hru,
  No share leaves the game when one is bought.: Při nákupu žádná akcie hru neopouští.
  As a share is bought, that company's newest share in the pool leaves the game. If that was the one being bought, the purchase is spent and nothing is paid.:
    Při nákupu akcie opustí hru ta akcie téže společnosti, která přišla na volný trh jako poslední. Je-li to právě kupovaná akcie, nákup propadá a nic se neplatí.
  the part of a company that must leave the initial offering before it floats:
    "{podíl potřebný|podílu potřebného} ke spuštění společnosti"
  A company floats once {percent} of it has left the initial offering.:
    Společnost se spustí, jakmile první emisi opustí {percent} jejích akcií.
  what the bank pays a company as it floats: "{kapitál|kapitálu} od banky při spuštění společnosti"
  The bank pays it nothing as it floats.: Při spuštění od banky nedostane nic.
  the fall in price after a sale: "{pokles|poklesu} ceny po prodeji"
  A sale does not move the price.: Prodej cenou nehýbe.
  A sale of any size moves the price down {amount}.: Prodej libovolného počtu akcií sníží cenu o {amount}.
  A sale moves the price down {amount} for each share.: Prodej sníží cenu o {amount} za každou akcii.
  the fall in price after a company sells its own shares: "{pokles|poklesu} ceny po prodeji vlastních akcií"
  A company's sale moves the price as a player's does.: Prodej vlastních akcií hýbe cenou stejně jako prodej hráče.
  A company's sale moves the price down one row for each share.:
    Prodej vlastních akcií sníží cenu o jednu řadu za každou akcii.
  A company's sale does not move the price.: Prodej vlastních akcií cenou nehýbe.
  A company's sale of any size moves the price down {amount}.:
    Prodej libovolného počtu vlastních akcií sníží cenu o {amount}.
  "{company} is sold out": "{company} je vyprodaná"
  "{company} is not sold out": "{company} není vyprodaná"
  A company is sold out when players hold all of its shares.:
    Společnost je vyprodaná, když všechny její akcie drží hráči.
  A company is sold out when none of its shares is in the pool.:
    Společnost je vyprodaná, když žádná její akcie není na volném trhu.
  A company counts as sold out.: Společnost se považuje za vyprodanou.
  A company does not count as sold out.: Společnost se nepovažuje za vyprodanou.
  what a company must reach on a tile that it lays: to, kam musí společnost na pokládaném dílku dosáhnout,
  the number of tiles that a company may lay in a turn: "{počet|počtu} dílků za tah"
  No tile may be laid.: Nelze položit žádný dílek.
  Lay or upgrade up to {count} tiles.:
    one: Položte nebo vylepšete nejvýš {count} dílek.
    few: Položte nebo vylepšete až {count} dílky.
    other: Položte nebo vylepšete až {count} dílků.
  the fee for a tile: "{poplatek|poplatku} za dílek"
  There is no fee for a tile.: Za dílek se neplatí.
  A tile costs a fee of {amount}.: Za dílek se platí {amount}.
  the cost of terrain: "{cena|ceny} za terén"
  Pay any cost that the hex shows.: Zaplaťte případnou cenu uvedenou v hexu.
  Terrain costs nothing.: Za terén se neplatí.
  the cost of joining track over a border: "{cena|ceny} za spojení přes hranici"
  The lay that joins track over a border pays what the map shows there.:
    Kdo dokončí spojení přes hranici, zaplatí cenu uvedenou na mapě.
  Crossing a border costs nothing.: Za přechod hranice se neplatí.
  the number of stations that a company may place in a turn: "{počet|počtu} stanic za tah"
  Place a station in a city that the company reaches.: Postavte stanici ve městě, kam společnost dosáhne.
  No station may be placed.: Nelze postavit žádnou stanici.
  Place up to {count} stations in cities that the company reaches.:
    one: Postavte nejvýš {count} stanici ve městě, kam společnost dosáhne.
    few: Postavte až {count} stanice ve městech, kam společnost dosáhne.
    other: Postavte až {count} stanic ve městech, kam společnost dosáhne.
  the cost of a station: "{cena|ceny} stanice"
  A station costs what the table of companies shows.: Cenu stanice uvádí tabulka společností.
  A station costs nothing.: Stanice je zdarma.
  "{stop} counts toward having a route": "{stop} stačí k tomu, aby společnost měla trasu"
  "{stop} does not count toward having a route": "{stop} nestačí k tomu, aby společnost měla trasu"
  A company has a route once its track joins one of its stations to another stop.:
    Společnost má trasu, jakmile koleje spojí některou její stanici s další zastávkou.
  A stop does not give a company a route.: Zastávka nestačí k tomu, aby společnost měla trasu.
  the value of a stop: "{hodnota|hodnoty} zastávky"
  A stop is worth what it shows.: Zastávka má hodnotu, která je na ní uvedena.
  A stop is worth what it shows, plus {amount} for each station in it, whoever owns that.:
    Zastávka má uvedenou hodnotu a navíc {amount} za každou stanici v ní, ať patří komukoli.
  A stop is worth nothing.: Zastávka nemá žádnou hodnotu.
  the bonus at a stop: "{bonus|bonusu} za zastávku"
  A stop earns no bonus.: Za zastávku není žádný bonus.
  A stop earns a bonus of {amount}.: Zastávka vynáší bonus {amount}.
  the bonus for a route: "{bonus|bonusu} za trasu"
  A route earns no bonus.: Za trasu není žádný bonus.
  A route earns a bonus of {amount}.: Trasa vynáší bonus {amount}.
  A route counts its first or its last stop twice.: První nebo poslední zastávka trasy se počítá dvakrát.
  the bonus on top of all a company's routes: "{bonus|bonusu} nad součet tras společnosti"
  A run earns no bonus.: Za jízdu není žádný bonus.
  A company earns {amount} on top of its routes.: Společnost vydělá {amount} nad součet svých tras.
  the choice of payouts: "{výběr|výběru} možných výplat"
  Pay out all of the revenue, or withhold all of it.: Celý příjem vyplaťte, nebo celý zadržte.
  Pay out all of the revenue, none of it, or {amount}. The company keeps the rest.:
    "Vyplaťte celý příjem, nic, nebo částku ve výši {amount:of}. Zbytek si společnost ponechá."
  All of the revenue must be paid out.: Celý příjem se musí vyplatit.
  All of the revenue must be withheld.: Celý příjem se musí zadržet.
  the receiver of the dividend on a holder's shares: příjemce dividendy z akcií daného držitele
  Shares in the pool pay the company, and unsold shares pay nobody.:
    Akcie na volném trhu vynášejí společnosti, neprodané akcie nikomu.
  Unsold shares pay the company, and shares in the pool pay nobody.:
    Neprodané akcie vynášejí společnosti, akcie na volném trhu nikomu.
  Unsold shares and shares in the pool pay the company.: Neprodané akcie i akcie na volném trhu vynášejí společnosti.
  Unsold shares and shares in the pool pay nobody.: Neprodané akcie ani akcie na volném trhu nevynášejí nikomu.
  the move of the price after a dividend: "{posun|posunu} ceny po dividendě"
  The price moves one cell right on a payout, and one cell left otherwise.:
    Při výplatě jde cena o pole doprava, jinak o pole doleva.
  The price does not move.: Cena se nehýbe.
  The price moves {amount}.: Cena se posune {amount}.
  a company's train limit: "{limit|limitu} vlaků společnosti"
  Buy trains, up to the train limit.: Kupte vlaky, nejvýš do limitu.
  the price of a train from the bank: "{cena|ceny} vlaku od banky"
  A train from the bank, new or from the pool, costs the price in the table of trains.:
    Vlak od banky, nový i z volného trhu, stojí cenu z tabulky vlaků.
  "{company} must own a train": "{company} musí mít vlak"
  "{company} need not own a train": "{company} nemusí mít vlak"
  A company with a route and no train must buy one.: Společnost, která má trasu a nemá vlak, ho musí koupit.
  A company with no train must buy one.: Společnost bez vlaku ho musí koupit.
  A company need not own a train.: Společnost nemusí mít vlak.
  Several certificates can be bought in one turn only if all come from the pool.:
    Více akcií lze v jednom tahu koupit, jen pokud jsou všechny z volného trhu.
  A bankrupt player scores nothing.: Zbankrotovaný hráč má nulu.
  A flipped card pays nothing.: Otočená karta nevyplácí nic.
  "{name} is multiplied by {amount}": "{name} se násobí hodnotou {amount:of}"
  Players take turns {order}. Ties go by seat.: Hráči se střídají {order}. Při shodě rozhoduje místo u stolu.
  Players take turns {order}. Ties go by seat, starting with the priority deal.:
    Hráči se střídají {order}. Při shodě rozhoduje místo u stolu, počínaje právem prvního tahu.
  Each floated company takes a turn, {order}. Ties go by market order.:
    Každá spuštěná společnost odehraje tah, {order}. Při shodě rozhoduje pořadí na burze.
  Each floated company takes a turn, {order}. Ties go by the table of companies.:
    Každá spuštěná společnost odehraje tah, {order}. Při shodě rozhoduje pořadí v tabulce společností.
  "{name} is {amount}": "{name} je {amount}"
  "{name} is at most {amount}": "{name} je nejvýš {amount}"
  "{name} also has {amount}": "{name} zahrnuje také toto: {amount}"
  "{name} goes a further {amount}": "{name} je větší: ještě {amount}"
  "{name} is reduced by {amount}": "{name} se snižuje o částku ve výši {amount:of}"
  "{name} is doubled": "{name} se zdvojnásobuje"
  "{name} is halved": "{name} se snižuje na polovinu"
  "{rule} if {test}, and not otherwise": "{rule}, pokud {test}, a jinak ne"
  "{name} is at least {amount}": "{name} je aspoň {amount}"
  The figures on this sheet already include this.: Čísla v tomto přehledu už s tím počítají.
  The highest score wins.: Vyhrává nejvyšší výsledek.
  "With {players} players: {rule}": "Ve hře {players} hráčů: {rule}"
  The president decides for the company.: Za společnost rozhoduje její prezident.
  the player who decides for a company: "{hráč|hráče}, který za společnost rozhoduje,"
  A step is not skipped.: Krok neodpadá.
  A step is skipped.: Krok odpadá.
  the step is skipped: krok odpadá
  the step is not skipped: krok neodpadá
  The bank has its usual size.: Banka má obvyklou velikost.
  the money in the bank: "{velikost|velikosti} banky"
  Nothing can be bought on credit.: Na úvěr nelze koupit nic.
  what a payer may spend beyond its cash on a tile, a station or a train: "{úvěr|úvěru} na dílek, stanici nebo vlak"
  The president's certificate never goes to the pool.: Prezidentská akcie nikdy nejde na volný trh.
  A rule may put the president's certificate in the pool.: Některé pravidlo smí dát prezidentskou akcii na volný trh.
  "{holder} may be given the president's certificate of {company}":
    "{holder} smí dostat prezidentskou akcii {company:of}"
  "{holder} may not be given the president's certificate of {company}":
    "{holder} nesmí dostat prezidentskou akcii {company:of}"
  A marker may enter any cell.: Žeton smí na kterékoli pole.
  A cell is closed to a marker, like the market's edge.: Pole je pro žeton uzavřeno jako okraj burzy.
  "{company}'s marker may enter a cell": "žeton {company:of} smí vstoupit na pole"
  "{company}'s marker may not enter a cell": "žeton {company:of} nesmí vstoupit na pole"
  Nobody else may place a station on a hex that is kept whole.: Na celý vyhrazený hex nesmí stavět stanici nikdo jiný.
  Others may still place stations on a hex that is kept whole, while one space stays empty.:
    Na celý vyhrazený hex smějí stavět i ostatní, pokud jedno místo zůstane prázdné.
  others may place stations on {company}'s kept hex: "ostatní smějí stavět stanice na vyhrazeném hexu {company:of}"
  others may not place stations on {company}'s kept hex:
    "ostatní nesmějí stavět stanice na vyhrazeném hexu {company:of}"
  A company may run all of its trains.: Společnost smí jet se všemi svými vlaky.
  the set of trains that a company may run: "{sestava|sestavy} vlaků, s nimiž smí společnost jet,"
  A train counts as one toward the train limit.: Vlak se do limitu počítá jako jeden.
  A train does not count toward the train limit.: Vlak se do limitu nepočítá.
  what a train counts as toward the train limit: "{váha|váhy} vlaku v limitu vlaků"
  The table gives the number of copies of each train.: Počet kusů každého vlaku uvádí tabulka.
  the number of copies of a train: "{počet|počtu} kusů vlaku"
  The bank sells a train.: Banka vlak prodává.
  The bank does not sell a train.: Banka vlak neprodává.
  the bank sells {train}: "{train} je v nabídce banky"
  the bank does not sell {train}: "{train} není v nabídce banky"
  A train that is discarded or traded in goes to the pool.: Odložený nebo vyměněný vlak jde na volný trh.
  A train that is discarded or traded in leaves the game.: Odložený nebo vyměněný vlak opustí hru.
  "{train} goes to the pool when it is given up": "{train} jde po odevzdání na volný trh"
  "{train} leaves the game when it is given up": "{train} po odevzdání opustí hru"
  The president may help only with a train that the company must buy.:
    Prezident smí přispět jen na vlak, který společnost koupit musí.
  The president may also help with a train that the company need not buy.:
    Prezident smí přispět i na vlak, který společnost koupit nemusí.
  the president may help {company} to buy a train that it need not buy:
    "prezident {company:of} smí přispět i na nepovinný vlak"
  the president may not help {company} to buy a train that it need not buy:
    "prezident {company:of} nesmí přispět na nepovinný vlak"
  The president may help only with the cheapest train in the bank.:
    Prezident smí přispět jen na nejlevnější vlak v bance.
  the highest price of a train from the bank that the president may help with:
    nejvyšší {cena|ceny} vlaku od banky, na který smí prezident přispět,
  the bonus for only one of a company's routes: "{bonus|bonusu} jen za jednu z tras společnosti"
  No single route earns a bonus.: Žádná jednotlivá trasa nemá bonus.
  One of a company's routes earns a bonus of {amount}.: Jedna z tras společnosti vynáší bonus {amount}.
  The president may help with any train in the bank.: Prezident smí přispět na kterýkoli vlak v bance.
  A sale moves the price one cell left for each share.: Prodej posune cenu o pole doleva za každou akcii.
  A sale of any size moves the price {cells}.: Prodej libovolného počtu akcií posune cenu {cells}.
  As it floats, the bank pays it the market price for all its shares.:
    Při spuštění dostane od banky tržní cenu všech svých akcií.
  A president's sale of any size moves the price one cell left. Other sales do not move it.:
    Prezidentův prodej libovolného počtu akcií posune cenu o jedno pole doleva. Jiné prodeje s ní nehýbou.
  a turn with nothing to buy or sell is skipped:
    tah, v němž nelze nic koupit ani prodat, odpadá
  a turn with nothing to buy or sell is not skipped:
    tah, v němž nelze nic koupit ani prodat, neodpadá
  A player who can neither buy nor sell may still use a power in their turn.:
    Hráč, který nemůže koupit ani prodat, smí ve svém tahu přesto použít schopnost.
  A player who can neither buy nor sell is skipped, and cannot use a power in that turn.:
    Hráč, který nemůže koupit ani prodat, se přeskočí a nesmí v tom tahu použít schopnost.
  only if {test}: jen pokud {test}
