# Czech, model-written.
format: 1
texts:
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
  Companies may buy private companies from players, for half to twice their face value.:
    Společnosti smějí kupovat soukromé společnosti od hráčů za polovinu až dvojnásobek nominální hodnoty.
  Private companies close.: Soukromé společnosti se zavírají.
  Once, the company that owns it may lay a tile on {place} for nothing, unconnected and on top of its usual lay.:
    Společnost, která ji vlastní, smí jednou zdarma položit dílek na {place}, bez napojení a navíc k běžné stavbě.
  As its lay for a turn, the company that owns it may lay tile {tile} on {place}, unconnected, and then place a station there for nothing.:
    Společnost, která ji vlastní, smí jako svou stavbu položit bez napojení dílek {tile} na {place} a pak tam zdarma postavit stanici.
  At any time in a stock or operating round, a player may close it for a share of {company}.:
    Kdykoli v burzovním nebo provozním kole ji hráč smí zavřít výměnou za akcii společnosti {company}.
  Its buyer gets the president's certificate of {company} and sets its par. It closes when that company buys a train.:
    Kupec dostane prezidentskou akcii společnosti {company} a určí její emisní cenu. Zavírá se, když tato společnost koupí vlak.
  It cannot be sold.: Nelze ji prodat.
  Several shares of a company in the brown zone can be bought in one turn only if all come from the pool.:
    Více akcií společnosti v hnědé zóně lze v jednom tahu koupit jen z volného trhu.
  From the second stock round, a turn's purchase may be another player's private company, at any agreed price.:
    Od druhého burzovního kola lze jako nákup tahu koupit soukromou společnost jiného hráče za dohodnutou cenu.
  Nothing is sold in the first stock round.: V prvním burzovním kole se neprodává.
  The president adds exactly what is missing for the cheapest train, or for another company's up to face value.:
    Prezident doplatí přesně to, co chybí na nejlevnější vlak, nebo na vlak jiné společnosti nejvýš za nominální cenu.
  The president sells shares, no more than needed, and must keep this presidency.:
    Prezident prodá akcie, jen kolik je nutné, a vedení této společnosti si musí udržet.
  Buy a private company: Koupě soukromé společnosti
  Buy a private company from a player: Koupě soukromé společnosti od hráče
  The company that owns it pays nothing on hexes whose only terrain is {terrain}.:
    Společnost, která ji vlastní, neplatí na hexech, kde je jediným terénem {terrain}.
  While both are empty, the company that owns it may lay tiles that join on {places}, unconnected and on top of its usual lay.:
    Dokud jsou oba hexy prázdné, smí společnost, která ji vlastní, položit na {places} navazující dílky, bez napojení a navíc k běžné stavbě.
  Its buyer gets the president's certificate of a company drawn at the start, and sets its par. It closes when that company buys a train.:
    Kupec dostane prezidentskou akcii společnosti vylosované na začátku a určí její emisní cenu. Zavírá se, když tato společnost koupí vlak.
  Several shares of a company in the brown zone can be bought in one turn from the initial offering too.:
    Více akcií společnosti v hnědé zóně lze v jednom tahu koupit i z první emise.
  As in the orange zone, and a player may buy several of its shares in one turn.:
    Jako v oranžové zóně, a hráč smí v jednom tahu koupit více jejích akcií.
  Yellow zone: Žlutá zóna
  Shares do not count toward the certificate limit.: Akcie se nepočítají do limitu.
  As in the yellow zone, and a player may hold more than 60% of the company.:
    "Jako ve žluté zóně, a hráč smí držet více než 60\_% společnosti."
  Orange zone: Oranžová zóna
  Brown zone: Hnědá zóna
