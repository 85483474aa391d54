# Czech, model-written: the headings of the rules, and what the mechanisms always do.
format: 1
texts:
  Bidding: Dražba
  Sealed bids: Obálková dražba
  Turns: Tahy
  Buying: Nákup
  Founding and floating: Založení a spuštění
  Selling: Prodej
  Limits: Limity
  Change of president: Změna prezidenta
  Sold-out companies: Vyprodané společnosti
  Operating order: Pořadí společností
  The company's own shares: Vlastní akcie
  Routes: Trasy
  A bid must top the price or the best bid by at least {amount}.:
    Nabídka musí převýšit cenu nebo nejvyšší nabídku aspoň o {amount}.
  A share is {unit} of a company. The president's certificate is {percent}.:
    Jedna akcie je {unit} společnosti. Prezidentská akcie má {percent}.
  In an upgrade, track that is joined at only one end may be redirected. All other track must stay.:
    Při vylepšení lze přesměrovat kolej napojenou jen na jednom konci. Ostatní musí zůstat.
  In turn, buy the first private company on offer, bid on a later one, or pass.:
    Hráč na tahu koupí první nabízenou soukromou společnost, přihodí na některou další, nebo pasuje.
  Once the first is sold, the next goes at once to its only bidder, or its bidders contest it.:
    Po prodeji první připadne další ihned jedinému zájemci, nebo ji zájemci draží mezi sebou.
  In a contest, the lowest bidder tops the best bid or drops out, until one is left.:
    V takové dražbě zájemce s nejnižší nabídkou přehodí nejvyšší, nebo odstoupí, až zbude jediný.
  If all pass while the very first is unsold, its price falls by {amount}. At zero, the player on turn must take it.:
    Když všichni pasují a úplně první ještě není prodaná, zlevní o {amount}. Za nulu ji musí vzít hráč na tahu.
  The auction ends when all are sold.: Dražba končí, když jsou všechny prodány.
  All bid in secret. The highest bidder wins, and pays the bank.:
    Všichni podají tajnou nabídku. Nejvyšší vyhrává a platí se bance.
  A bidder with no rival pays the least bid.: Zájemce bez soupeře platí nejnižší nabídku.
  Each may sell any shares, and buy one certificate or found a company.:
    Každý smí prodat libovolné akcie a jednu koupit, případně založit společnost.
  The round ends when all pass in a row.: Kolo končí, když všichni po sobě pasují.
  A player who has passed may act again if the round goes on.: Kdo pasoval, smí znovu hrát, pokud kolo pokračuje.
  Shares of a founded company are bought from its initial offering, or from the pool.:
    Akcie založené společnosti se kupují z první emise nebo z volného trhu.
  To found a company, choose its par price and buy its president's certificate.:
    Společnost založíte tak, že zvolíte emisní cenu a koupíte její prezidentskou akcii.
  A company that has floated operates from the next operating round to begin.:
    Spuštěná společnost hraje od příštího provozního kola.
  Shares are sold to the pool. The bank pays for a whole lot at the price before it falls.:
    Akcie se prodávají na volný trh. Banka za všechny zaplatí cenu před poklesem.
  A player who is over a limit must sell, if that is allowed, before buying or passing.:
    Hráč, který překračuje některý limit, musí před nákupem či pasem prodat, pokud to lze.
  The new president hands over ordinary shares of the same total for the president's certificate.:
    Nový prezident odevzdá za prezidentskou akcii běžné akcie ve stejném podílu.
  In a tie the president stays. Among tied rivals, the next by seat after the old president takes over.:
    Při shodě prezident zůstává. Z vyrovnaných soupeřů přebírá vedení ten, kdo sedí nejblíž za dosavadním prezidentem.
  The certificates are swapped as part of that sale.: Akcie se vymění už během tohoto prodeje.
  It gets the market price for each share, and the pool's limit applies.:
    Za každou akcii dostane tržní cenu a platí limit volného trhu.
  The order is fixed as the round starts, and redone if the price of a waiting company moves.:
    Pořadí se určí na začátku kola a znovu tehdy, když se pohne cena čekající společnosti.
  The president decides for the company, and the company pays from its own treasury.:
    Za společnost rozhoduje prezident a platí se z její pokladny.
  The home station is not the turn's station.: Domovská stanice se nepočítá jako stanice postavená v tahu.
  Until it is placed, its space is kept for it. A kept space does not block routes.:
    Dokud nestojí, je pro ni místo vyhrazeno. Vyhrazené místo trasy neblokuje.
  The phase sets the colors that may be laid, and the chart of upgrades what fits each hex.:
    Dostupné barvy určuje fáze. Co na který hex patří, ukazuje přehled vylepšení.
  The hex must have a station of the company, or the tile must continue track that it reaches. Reach runs from its stations, never reverses, and does not pass through an off-board or a city full of other companies' stations.:
    Na hexu musí být stanice společnosti, nebo musí dílek navazovat na kolej v jejím dosahu. Dosah vede od jejích stanic, nikde necouvá a neprochází vnějším spojením ani městem zaplněným cizími stanicemi.
  Stations stay with their city, and the old tile goes back to the supply.:
    Stanice zůstávají ve svém městě a starý dílek se vrací do zásoby.
  No track may run off the map, or into a blank side of a hex that takes no tiles.:
    Kolej nesmí vést mimo mapu ani do prázdné strany hexu, na který se dílky nepokládají.
  The city needs a free space that is not kept for another company's home.:
    Ve městě musí být volné místo, které není vyhrazeno pro cizí domovskou stanici.
  A company may have only one station on a hex.: Společnost smí mít na jednom hexu jen jednu stanici.
  "Each train runs a route of its own: trains cannot be coupled.":
    "Každý vlak jede vlastní trasu: vlaky nelze spojovat."
  A route never reverses at a fork, so it cannot use both branches of one.:
    Trasa na výhybce necouvá, takže nemůže použít obě její větve.
  Two cities on one hex are different stops. Different trains may visit the same stop.:
    Dvě města na jednom hexu jsou různé zastávky. Různé vlaky smějí navštívit tutéž zastávku.
  The revenue is the sum of the stops on all routes, with any bonuses.:
    Příjem je součet zastávek na všech trasách a případných bonusů.
  The president need not choose the routes that earn most.: Prezident nemusí zvolit trasy s nejvyšším příjmem.
  Each share earns its percentage of the payout, from the bank. What is withheld goes to the treasury.:
    Každá akcie dostane od banky svůj podíl z výplaty. Zadržený příjem jde do pokladny.
  A company with no revenue counts as withholding.: Společnost bez příjmu se bere, jako by zadržela.
  The bank sells new trains in the order of the table, one at a time.:
    Banka prodává nové vlaky po jednom, v pořadí podle tabulky.
  The first train of a type starts its phase at once, and rusts the trains that the table names.:
    První vlak daného typu ihned zahájí svou fázi a zrezaví vlaky uvedené v tabulce.
  A rusted train leaves the game unpaid, from a company or from the pool.:
    Zrezavělý vlak bez náhrady opustí hru, ať je ve společnosti, nebo na volném trhu.
  Companies may buy trains from each other, at any agreed price from {least}.:
    Společnosti od sebe smějí kupovat vlaky za dohodnutou cenu od {least}.
  A marker that comes to an occupied cell goes under those that are there.:
    Žeton, který přijde na obsazené pole, se dává pod ostatní.
  Using a power does not close a private company, unless its text says so.:
    Použitím schopnosti se soukromá společnost nezavírá, neříká-li její text jinak.
  Players with the same score share the win.: Hráči se stejným výsledkem se o vítězství dělí.
  "All money is open: the players' cash, the treasuries, the bank, and the price of every deal.":
    "Všechny peníze jsou veřejné: hotovost hráčů, pokladny, banka i cena každého obchodu."
  The private companies are on offer in the order of their table.:
    Soukromé společnosti se nabízejí v pořadí podle své tabulky.
  A bid ties up its cash until that private company is sold.:
    Nabídka váže peníze, dokud se daná soukromá společnost neprodá.
  The player whose turn would be next takes the priority deal. A contest uses up no turns.:
    Právo prvního tahu dostane hráč, který by byl na řadě. Dražba mezi zájemci tahy nespotřebovává.
  "The most cards that a player may win: {count}.": "Nejvyšší počet karet, které smí hráč získat: {count}."
  A tie goes to the earlier seat.: Při shodě vyhrává ten, kdo sedí dřív.
  A tie goes to the bidder who comes first among them.: Při shodě vyhrává ten z nich, kdo je dřív v pořadí.
  The player after the last one to buy or sell takes the priority deal.:
    Právo prvního tahu dostane hráč po tom, kdo naposledy kupoval nebo prodával.
  A share is the smallest certificate of its company. A larger certificate is several shares.:
    Jednou akcií se myslí nejmenší kus dané společnosti. Větší kus představuje více akcií.
  The president's certificate costs the par price.: Prezidentská akcie stojí emisní cenu.
  "Shares count toward floating however they left the initial offering: bought, given or exchanged.":
    Pro spuštění se počítají akcie koupené, darované i vyměněné.
  Shares can be sold once their company has a par price, even before it floats.:
    Akcie lze prodávat, jakmile má společnost emisní cenu, i před jejím spuštěním.
  A share of a company with no par price cannot be sold, and is worth nothing.:
    Akcii společnosti bez emisní ceny nelze prodat a nemá žádnou hodnotu.
  A share may be sold in the turn in which it was bought.: Akcii lze prodat i v tahu, v němž byla koupena.
  The president's certificate counts as one certificate.: Prezidentská akcie se do limitu počítá jako jeden kus.
  The company may sell its own shares to the pool. The bank pays.:
    Společnost smí prodat vlastní akcie na volný trh. Platí banka.
  In market order the higher price is first. At equal prices it is the marker further right, then the one higher up, then the one that got to the cell first.:
    V pořadí na burze jde první vyšší cena. Při shodě žeton více vpravo, pak ten výše a pak ten, který přišel na pole dřív.
  An upgrade must keep all the old track.: Vylepšení musí zachovat všechny dosavadní koleje.
  Unless its notes say otherwise, a train's number is the most stops that it may make.:
    Neříká-li poznámka u vlaku jinak, udává jeho číslo nejvyšší počet zastávek.
  A route skips no city, town or off-board on its way.: Trasa cestou nevynechá žádné město, městečko ani vnější spojení.
  Cities, towns and off-boards all count as stops, and none on the way may be skipped.:
    Města, městečka i vnější spojení se počítají jako zastávky a žádnou nelze cestou vynechat.
  A company at its train limit may buy only by trading in. The old train goes to the pool.:
    Společnost na limitu vlaků smí kupovat jen výměnou. Starý vlak jde na volný trh.
  A company at its train limit may not buy, even if the purchase would rust a train.:
    Společnost na limitu vlaků nesmí kupovat, ani kdyby jí nákupem nějaký vlak zrezavěl.
  The president's sales obey the usual rules of selling, and move prices as usual.:
    Pro prodeje prezidenta platí běžná pravidla prodeje a ceny se hýbou jako obvykle.
  A bankrupt player sells all the shares that can be sold, loses all cash, and keeps what is left.:
    Zbankrotovaný hráč prodá všechny akcie, které prodat lze, přijde o všechnu hotovost a zbytek mu zůstane.
  A price that cannot move up or down stays where it is.: Cena, která nemůže nahoru nebo dolů, zůstane na místě.
  A company never sells a private company, and its income goes to the treasury.:
    Společnost soukromou společnost nikdy neprodává a její příjem jde do pokladny.
  A bank that has run out goes on paying. It stays broken, even if money comes back.:
    Banka platí i poté, co jí došly peníze. Vyčerpaná zůstává, i když se do ní peníze vrátí.
  Seat the players at random. The first seat has the priority deal.:
    Hráči se rozesadí náhodně. První z nich má právo prvního tahu.
  The president's certificate costs twice the par price.: Prezidentská akcie stojí dvojnásobek emisní ceny.
  The president's certificate costs the par price for each share that it stands for.:
    Prezidentská akcie stojí emisní cenu za každou akcii, kterou představuje.
  "{company} keeps the whole of {hex} until it places its home station. If the hex has track by then, it chooses the city.":
    Společnost {company} má do postavení domovské stanice vyhrazen celý hex {hex}. Jsou-li na něm v té době koleje, město si vybere.
  A route may visit only one of {places}.: Trasa smí navštívit jen jedno z míst {places}.
  Companies may buy trains from each other.: Společnosti od sebe smějí kupovat vlaky.
  A variant of {game}: Varianta hry {game}
  A variant of {game}, a game by {designer}: "Varianta hry {game} (autor hry: {designer})"
  The rules in order of play: Pravidla v pořadí hry
  Summary by question: Shrnutí v otázkách
  Glossary: Slovníček
  Each player takes the starting cash from the bank.: Každý hráč si vezme z banky počáteční hotovost.
  At any point: Kdykoli
  As above.: Jako výše.
  Also in this step: Také v tomto kroku
  Credit: Úvěr
  A company pays from its own treasury.: Společnost platí z vlastní pokladny.
  A company at its train limit may buy only by trading in.: Společnost na limitu vlaků smí kupovat jen výměnou.
  The stations of {companies} block nobody.: Stanice společnosti {companies} nikoho neblokují.
  Nor may it pass through {places}.: Projet nesmí ani místy {places}.
  At the start: Na začátku
  If all pass, the price of the first on offer falls by {amount}. At zero, the player on turn must take it.:
    Když všichni pasují, první nabízená zlevní o {amount}. Za nulu ji musí vzít hráč na tahu.
  After such sales, another company's train must cost so much that the last share sold was needed.:
    Po takovém prodeji musí vlak jiné společnosti stát tolik, aby byla poslední prodaná akcie potřeba.
  A bankrupt player still scores what is left.: I zbankrotovanému hráči se počítá, co mu zbylo.
  Several companies rise one after another, in operating order.:
    Více společností stoupá postupně, v pořadí, v němž hrají.
  A bankrupt player sells all the shares that can be sold, and loses all cash.:
    Zbankrotovaný hráč prodá všechny akcie, které prodat lze, a přijde o všechnu hotovost.
  "A route may visit only one stop on this hex: {place}.":
    "Na tomto hexu smí trasa navštívit jen jednu zastávku: {place}."
  "See the full rules for: {topics}.": "V úplných pravidlech najdete také: {topics}."
  A president may sell down to less than the president's certificate only if another player holds at least as much as it stands for. That player takes over.:
    Prezident smí prodejem klesnout pod podíl prezidentské akcie, jen když jiný hráč drží aspoň takový podíl. Ten převezme vedení.
  This is checked only as the stock round ends.: Zjišťuje se to jen na konci burzovního kola.
  A company need not lay a tile.: Společnost dílek položit nemusí.
  A company need not place a station.: Společnost stanici postavit nemusí.
  A cost that a tile has covered is not paid again for an upgrade.:
    Cena, kterou už dílek zakryl, se při vylepšení znovu neplatí.
  These sales may change the president of another company.:
    Tyto prodeje smějí změnit prezidenta jiné společnosti.
  A private company that closes leaves the game, and pays no more income.:
    Zavřená soukromá společnost opouští hru a už nevyplácí příjem.
  A company's marker goes on its par price as it is founded.:
    Žeton společnosti se položí na emisní cenu hned při založení.
  Outside a contest, a player who has passed may buy or bid in a later turn.:
    Mimo dražbu mezi zájemci smí hráč, který pasoval, v pozdějším tahu znovu koupit nebo přihodit.
  The cheapest train may be a new one, or one in the pool.:
    Nejlevnějším vlakem může být nový vlak i vlak z volného trhu.
  A private company is bought from its owner only if the owner agrees.:
    Soukromou společnost lze od vlastníka koupit jen s jeho souhlasem.
  The notes on a train tell which stops do not count toward its number.:
    Které zastávky se do čísla vlaku nepočítají, uvádí poznámka u vlaku.
