# Swedish, model-written: values and their modifiers.
format: 1
texts:
  the order of turns: turordningen
  Players take turns by seat, starting with the priority deal.:
    Spelarna turas om i sittordning, och den som har förturen börjar.
  Players take turns by seat, always starting with the first.:
    Spelarna turas om i sittordning, och den första börjar alltid.
  the operating order: bolagens turordning
  Each floated company takes a turn, highest price first.: Varje startat bolag har en tur, högst kurs först.
  "{company} takes its turn": "{company} tar sin tur"
  "{company} misses its turn": "{company} står över sin tur"
  A company takes its turn.: Ett bolag tar sin tur.
  A company misses its turn.: Ett bolag står över sin tur.
  the step waits for a pass: steget väntar på ett pass
  the step does not wait for a pass: steget inte väntar på ett pass
  a player's score: en spelares slutsumma
  The player with the most cash wins. Nothing else counts.: Den som har mest kontanter vinner. Inget annat räknas.
  A player scores nothing.: En spelare får noll.
  a card's income: ett korts inkomst
  A card pays the income that it shows.: Ett kort betalar den inkomst som står på det.
  A card pays no income.: Ett kort ger ingen inkomst.
  a player's certificate limit: en spelares certifikatgräns
  A player may hold no more certificates than the certificate limit.:
    En spelare får inte ha fler certifikat än certifikatgränsen.
  the number of certificates that a card counts as: antalet certifikat som ett kort räknas som
  "{company} counts toward the certificate limit": "{company} räknas mot certifikatgränsen"
  "{company} does not count toward the certificate limit": "{company} inte räknas mot certifikatgränsen"
  Shares count toward the certificate limit.: Aktier räknas mot certifikatgränsen.
  Shares do not count toward the certificate limit.: Aktier räknas inte mot certifikatgränsen.
  the most that a player may hold of a company: det mesta en spelare får äga av ett bolag
  the most that the pool may hold of a company: det mesta poolen får rymma av ett bolag
  the order of selling and buying: ordningen mellan försäljning och köp
  the player may buy again: spelaren får köpa igen
  the player may not buy again: spelaren inte får köpa igen
  A player may buy only one certificate in a turn.: En spelare får köpa bara ett certifikat per tur.
  A player may buy any number of certificates in a turn.:
    En spelare får köpa hur många certifikat som helst under en tur.
  A player may buy several certificates of one company in a turn.:
    En spelare får köpa flera certifikat i samma bolag under en tur.
  the cost of a certificate: priset på ett certifikat
  A new share costs the par price, and one from the pool the market price.:
    En ny aktie kostar startkursen, och en ur poolen börskursen.
  A share costs the market price, new or from the pool.: En aktie kostar börskursen, vare sig den är ny eller ur poolen.
  A share costs the par price, new or from the pool.: En aktie kostar startkursen, vare sig den är ny eller ur poolen.
  the receiver of the money for a share: mottagaren av betalningen för en aktie
  The money for a share goes to the bank.: Betalningen för en aktie går till banken.
  The money for a share goes to its company.: Betalningen för en aktie går till bolaget.
  The money for a new share goes to its company, and for one from the pool to the bank.:
    Betalningen för en ny aktie går till bolaget, och för en ur poolen till banken.
  the share that leaves the game when one is bought: aktien som lämnar spelet vid ett köp
  No share leaves the game when one is bought.: Ingen aktie lämnar spelet vid ett köp.
  As a share is bought, that company's newest share in the pool leaves the game. If that was the one being bought, the purchase is spent and nothing is paid.:
    När en aktie köps lämnar bolagets senast inkomna aktie i poolen spelet. Var det den som köptes är köpet förbrukat och inget betalas.
  the part of a company that must leave the initial offering before it floats:
    andelen av ett bolag som måste lämna nyemissionen innan det startar
  A company floats once {percent} of it has left the initial offering.:
    Ett bolag startar när {percent} av det har lämnat nyemissionen.
  what the bank pays a company as it floats: det banken betalar ett bolag vid starten
  The bank pays it nothing as it floats.: Vid starten får det inget av banken.
  the fall in price after a sale: kursfallet efter en försäljning
  A sale does not move the price.: En försäljning påverkar inte kursen.
  A sale of any size moves the price down {amount}.: En försäljning sänker kursen {amount}, oavsett storlek.
  A sale moves the price down {amount} for each share.: En försäljning sänker kursen {amount} per aktie.
  the fall in price after a company sells its own shares: kursfallet när ett bolag säljer egna aktier
  A company's sale moves the price as a player's does.: Ett bolags försäljning påverkar kursen som en spelares.
  A company's sale moves the price down one row for each share.: Ett bolags försäljning sänker kursen en rad per aktie.
  A company's sale does not move the price.: Ett bolags försäljning påverkar inte kursen.
  A company's sale of any size moves the price down {amount}.:
    Ett bolags försäljning sänker kursen {amount}, oavsett storlek.
  "{company} is sold out": "{company} är slutsålt"
  "{company} is not sold out": "{company} inte är slutsålt"
  A company is sold out when players hold all of its shares.: Ett bolag är slutsålt när spelarna äger alla dess aktier.
  A company is sold out when none of its shares is in the pool.:
    Ett bolag är slutsålt när ingen av dess aktier ligger i poolen.
  A company counts as sold out.: Ett bolag räknas som slutsålt.
  A company does not count as sold out.: Ett bolag räknas inte som slutsålt.
  what a company must reach on a tile that it lays: det ett bolag måste nå på en bricka som det lägger
  the number of tiles that a company may lay in a turn: antalet brickor som ett bolag får lägga per tur
  No tile may be laid.: Ingen bricka får läggas.
  Lay or upgrade up to {count} tiles.:
    one: Lägg eller uppgradera högst {count} bricka.
    other: Lägg eller uppgradera upp till {count} brickor.
  the fee for a tile: avgiften för en bricka
  There is no fee for a tile.: En bricka kostar ingen avgift.
  A tile costs a fee of {amount}.: En bricka kostar {amount} i avgift.
  the cost of terrain: terrängkostnaden
  Pay any cost that the hex shows.: Betala den kostnad som står i hexen.
  Terrain costs nothing.: Terräng kostar ingenting.
  the cost of joining track over a border: kostnaden för att förbinda spår över en gräns
  The lay that joins track over a border pays what the map shows there.:
    Bygget som förbinder spår över en gräns kostar det som kartan visar där.
  Crossing a border costs nothing.: Det kostar inget att korsa en gräns.
  the number of stations that a company may place in a turn: antalet stationer som ett bolag får placera per tur
  Place a station in a city that the company reaches.: Placera en station i en stad som bolaget når.
  No station may be placed.: Ingen station får placeras.
  Place up to {count} stations in cities that the company reaches.:
    one: Placera högst {count} station i en stad som bolaget når.
    other: Placera upp till {count} stationer i städer som bolaget når.
  the cost of a station: priset på en station
  A station costs what the table of companies shows.: En station kostar det som bolagstabellen visar.
  A station costs nothing.: En station kostar ingenting.
  "{stop} counts toward having a route": "{stop} räcker för att ha en rutt"
  "{stop} does not count toward having a route": "{stop} inte räcker för att ha en rutt"
  A company has a route once its track joins one of its stations to another stop.:
    Ett bolag har en rutt när spår förbinder en av dess stationer med ett annat stopp.
  A stop does not give a company a route.: Ett stopp räcker inte för att ett bolag ska ha en rutt.
  the value of a stop: värdet på ett stopp
  A stop is worth what it shows.: Ett stopp är värt det som står på det.
  A stop is worth what it shows, plus {amount} for each station in it, whoever owns that.:
    Ett stopp är värt det som står på det, plus {amount} för varje station där, oavsett vems.
  A stop is worth nothing.: Ett stopp är inte värt något.
  the bonus at a stop: bonusen i ett stopp
  A stop earns no bonus.: Ett stopp ger ingen bonus.
  A stop earns a bonus of {amount}.: Ett stopp ger {amount} i bonus.
  the bonus for a route: bonusen för en rutt
  A route earns no bonus.: En rutt ger ingen bonus.
  A route earns a bonus of {amount}.: En rutt ger {amount} i bonus.
  A route counts its first or its last stop twice.: Ruttens första eller sista stopp räknas två gånger.
  the bonus on top of all a company's routes: bonusen utöver ett bolags alla rutter
  A run earns no bonus.: En körning ger ingen bonus.
  A company earns {amount} on top of its routes.: Ett bolag tjänar {amount} utöver sina rutter.
  the choice of payouts: urvalet av utdelningar
  Pay out all of the revenue, or withhold all of it.: Dela ut hela intäkten eller håll inne hela.
  Pay out all of the revenue, none of it, or {amount}. The company keeps the rest.:
    Dela ut hela intäkten, ingenting eller {amount}. Bolaget behåller resten.
  All of the revenue must be paid out.: Hela intäkten måste delas ut.
  All of the revenue must be withheld.: Hela intäkten måste hållas inne.
  the receiver of the dividend on a holder's shares: mottagaren av utdelningen på en innehavares aktier
  Shares in the pool pay the company, and unsold shares pay nobody.:
    Aktier i poolen ger utdelning till bolaget, och osålda aktier till ingen.
  Unsold shares pay the company, and shares in the pool pay nobody.:
    Osålda aktier ger utdelning till bolaget, och aktier i poolen till ingen.
  Unsold shares and shares in the pool pay the company.: Osålda aktier och aktier i poolen ger utdelning till bolaget.
  Unsold shares and shares in the pool pay nobody.: Osålda aktier och aktier i poolen ger ingen utdelning.
  the move of the price after a dividend: kursrörelsen efter en utdelning
  The price moves one cell right on a payout, and one cell left otherwise.:
    Kursen går en ruta åt höger vid utdelning, annars en ruta åt vänster.
  The price does not move.: Kursen står still.
  The price moves {amount}.: Kursen går {amount}.
  a company's train limit: ett bolags tåggräns
  Buy trains, up to the train limit.: Köp tåg, upp till tåggränsen.
  the price of a train from the bank: priset på ett tåg från banken
  A train from the bank, new or from the pool, costs the price in the table of trains.:
    Ett tåg från banken, nytt eller ur poolen, kostar priset i tågtabellen.
  "{company} must own a train": "{company} måste äga ett tåg"
  "{company} need not own a train": "{company} inte behöver äga ett tåg"
  A company with a route and no train must buy one.: Ett bolag som har en rutt men inget tåg måste köpa ett.
  A company with no train must buy one.: Ett bolag utan tåg måste köpa ett.
  A company need not own a train.: Ett bolag behöver inte äga något tåg.
  Several certificates can be bought in one turn only if all come from the pool.:
    Flera certifikat kan köpas under en tur bara om alla kommer ur poolen.
  A bankrupt player scores nothing.: En spelare i konkurs får noll.
  A flipped card pays nothing.: Ett vänt kort betalar ingenting.
  "{name} is multiplied by {amount}": "{name} multipliceras med {amount}"
  Players take turns {order}. Ties go by seat.: Spelarna turas om {order}. Vid lika avgör sittordningen.
  Players take turns {order}. Ties go by seat, starting with the priority deal.:
    Spelarna turas om {order}. Vid lika avgör sittordningen, räknat från förturen.
  Each floated company takes a turn, {order}. Ties go by market order.:
    Varje startat bolag har en tur, {order}. Vid lika avgör börsordningen.
  Each floated company takes a turn, {order}. Ties go by the table of companies.:
    Varje startat bolag har en tur, {order}. Vid lika avgör ordningen i bolagstabellen.
  "{name} is {amount}": "{name} är {amount}"
  "{name} is at most {amount}": "{name} är högst {amount}"
  "{name} also has {amount}": "{name} omfattar också {amount}"
  "{name} goes a further {amount}": "{name} går ytterligare {amount}"
  "{name} is reduced by {amount}": "{name} minskar med {amount}"
  "{name} is doubled": "{name} fördubblas"
  "{name} is halved": "{name} halveras"
  "{rule} if {test}, and not otherwise": "{rule} om {test}, annars inte"
  "{name} is at least {amount}": "{name} är minst {amount}"
  The figures on this sheet already include this.: Siffrorna i denna översikt tar redan hänsyn till det.
  The highest score wins.: Högst slutsumma vinner.
  "With {players} players: {rule}": "Med {players} spelare: {rule}"
  The president decides for the company.: Ordföranden bestämmer för bolaget.
  the player who decides for a company: spelaren som bestämmer för ett bolag
  A step is not skipped.: Ett steg hoppas inte över.
  A step is skipped.: Ett steg hoppas över.
  the step is skipped: steget hoppas över
  the step is not skipped: steget inte hoppas över
  The bank has its usual size.: Banken har sin vanliga storlek.
  the money in the bank: summan i banken
  Nothing can be bought on credit.: Inget kan köpas på kredit.
  what a payer may spend beyond its cash on a tile, a station or a train:
    det en betalare får ge ut utöver sina kontanter på en bricka, en station eller ett tåg
  The president's certificate never goes to the pool.: Ordförandecertifikatet hamnar aldrig i poolen.
  A rule may put the president's certificate in the pool.: En regel kan lägga ordförandecertifikatet i poolen.
  "{holder} may be given the president's certificate of {company}": "{holder} kan få ordförandecertifikatet i {company}"
  "{holder} may not be given the president's certificate of {company}":
    "{holder} inte kan få ordförandecertifikatet i {company}"
  A marker may enter any cell.: En markör får gå in i vilken ruta som helst.
  A cell is closed to a marker, like the market's edge.: En ruta är stängd för en markör, som börsens kant.
  "{company}'s marker may enter a cell": markören för {company} får gå in i en ruta
  "{company}'s marker may not enter a cell": markören för {company} inte får gå in i en ruta
  Nobody else may place a station on a hex that is kept whole.:
    Ingen annan får placera en station i en helt reserverad hex.
  Others may still place stations on a hex that is kept whole, while one space stays empty.:
    Andra får ändå placera stationer i en helt reserverad hex, så länge en plats förblir tom.
  others may place stations on {company}'s kept hex: andra får placera stationer i hexen som är reserverad för {company}
  others may not place stations on {company}'s kept hex:
    andra inte får placera stationer i hexen som är reserverad för {company}
  A company may run all of its trains.: Ett bolag får köra alla sina tåg.
  the set of trains that a company may run: uppsättningen tåg som ett bolag får köra
  A train counts as one toward the train limit.: Ett tåg räknas som ett mot tåggränsen.
  A train does not count toward the train limit.: Ett tåg räknas inte mot tåggränsen.
  what a train counts as toward the train limit: det ett tåg räknas som mot tåggränsen
  The table gives the number of copies of each train.: Tabellen anger antalet av varje tåg.
  the number of copies of a train: antalet exemplar av ett tåg
  The bank sells a train.: Banken säljer ett tåg.
  The bank does not sell a train.: Banken säljer inte ett tåg.
  the bank sells {train}: banken säljer {train}
  the bank does not sell {train}: banken inte säljer {train}
  A train that is discarded or traded in goes to the pool.: Ett tåg som lämnas eller byts in går till poolen.
  A train that is discarded or traded in leaves the game.: Ett tåg som lämnas eller byts in går ur spelet.
  "{train} goes to the pool when it is given up": "{train} går till poolen när det lämnas"
  "{train} leaves the game when it is given up": "{train} går ur spelet när det lämnas"
  The president may help only with a train that the company must buy.:
    Ordföranden får hjälpa till bara med ett tåg som bolaget måste köpa.
  The president may also help with a train that the company need not buy.:
    Ordföranden får också hjälpa till med ett tåg som bolaget inte måste köpa.
  the president may help {company} to buy a train that it need not buy:
    ordföranden får hjälpa {company} att köpa ett tåg som det inte måste köpa
  the president may not help {company} to buy a train that it need not buy:
    ordföranden inte får hjälpa {company} att köpa ett tåg som det inte måste köpa
  The president may help only with the cheapest train in the bank.:
    Ordföranden får hjälpa till bara med bankens billigaste tåg.
  the highest price of a train from the bank that the president may help with:
    det högsta priset på ett tåg från banken som ordföranden får hjälpa till med
  the bonus for only one of a company's routes: bonusen för bara en av ett bolags rutter
  No single route earns a bonus.: Ingen enskild rutt ger bonus.
  One of a company's routes earns a bonus of {amount}.: En av ett bolags rutter ger {amount} i bonus.
  The president may help with any train in the bank.: Ordföranden får hjälpa till med vilket som helst av bankens tåg.
  A sale moves the price one cell left for each share.: En försäljning flyttar kursen en ruta åt vänster per aktie.
  A sale of any size moves the price {cells}.: En försäljning flyttar kursen {cells}, oavsett storlek.
  As it floats, the bank pays it the market price for all its shares.:
    Vid starten får det börskursen för alla sina aktier av banken.
  A president's sale of any size moves the price one cell left. Other sales do not move it.:
    Ordförandens försäljning flyttar kursen ett steg åt vänster, oavsett storlek. Andra försäljningar flyttar den inte.
  a turn with nothing to buy or sell is skipped:
    en tur utan något att köpa eller sälja hoppas över
  a turn with nothing to buy or sell is not skipped:
    en tur utan något att köpa eller sälja inte hoppas över
  A player who can neither buy nor sell may still use a power in their turn.:
    En spelare som varken kan köpa eller sälja får ändå använda en förmåga under sin tur.
  A player who can neither buy nor sell is skipped, and cannot use a power in that turn.:
    En spelare som varken kan köpa eller sälja hoppas över, och får inte använda någon förmåga under den turen.
  only if {test}: bara om {test}
