# Swedish, model-written.
format: 1
texts:
  Whether companies may buy private companies now.: Om bolag får köpa privatbolag nu.
  Whether a private company can be sold at all.: Om ett privatbolag alls kan säljas.
  Whether a private company closes when they all do.:
    Om ett privatbolag stänger när de andra gör det.
  The least that a company pays for a private company.:
    Det minsta ett bolag betalar för ett privatbolag.
  The most that a company pays for a private company.:
    Det mesta ett bolag betalar för ett privatbolag.
  Companies may buy private companies from players, for half to twice their face value.:
    Bolag får köpa privatbolag av spelare, för halva till dubbla det nominella värdet.
  Private companies close.: Privatbolagen stänger.
  From the second stock round, a turn's purchase may be another player's private company, at any agreed price.:
    Från andra aktierundan får turens köp vara en annan spelares privatbolag, till överenskommet pris.
  Several shares of a company in the brown zone can be bought in one turn only if all come from the pool.:
    Flera aktier i ett bolag i den bruna zonen kan köpas på en tur bara om alla kommer ur poolen.
  It cannot be sold.: Det kan inte säljas.
  Its buyer gets the president's certificate of {company} and sets its par. It closes when that company buys a train.:
    Köparen får ordförandecertifikatet i {company} och sätter startkursen. Det stänger när det bolaget köper ett tåg.
  Its buyer gets the president's certificate of a company drawn at the start, and sets its par. It closes when that company buys a train.:
    Köparen får ordförandecertifikatet i ett bolag som lottas i början, och sätter startkursen. Det stänger när det bolaget köper ett tåg.
  At any time in a stock or operating round, a player may close it for a share of {company}.:
    När som helst under en aktie- eller driftrunda får en spelare stänga det mot en aktie i {company}.
  Once, the company that owns it may lay a tile on {place} for nothing, unconnected and on top of its usual lay.:
    Bolaget som äger det får en gång lägga en bricka på {place} gratis, utan anslutning och utöver sitt vanliga bygge.
  While both are empty, the company that owns it may lay tiles that join on {places}, unconnected and on top of its usual lay.:
    Så länge båda är tomma får bolaget som äger det lägga sammanhängande brickor på {places}, utan anslutning och utöver sitt vanliga bygge.
  As its lay for a turn, the company that owns it may lay tile {tile} on {place}, unconnected, and then place a station there for nothing.:
    Som sitt bygge för turen får bolaget som äger det lägga bricka {tile} på {place} utan anslutning, och sedan placera en station där gratis.
  The company that owns it pays nothing on hexes whose only terrain is {terrain}.:
    Bolaget som äger det betalar inget på hexar vars enda terräng är {terrain}.
  The least raise in the opening auction.: Minsta höjning i öppningsauktionen.
  Bids in the opening auction go up in steps of this size.:
    Bud i öppningsauktionen höjs i steg av denna storlek.
  Whether a bid that has been beaten frees its cash.: Om ett överbjudet bud frigör sina pengar.
  Whether home stations are placed as an operating round starts, and not on each company's first turn.:
    Om hemstationer placeras när en driftrunda börjar, och inte i varje bolags första tur.
  Opening auction: Öppningsauktion
  The phase at the end of the stock round sets the number of operating rounds.:
    Fasen vid aktierundans slut avgör antalet driftrundor.
  In turn, buy the cheapest private company, bid at least {bid_increment} more on another, or pass. Once the cheapest is sold, the next goes to its only bidder, or its bidders contest it. If all pass, the first private company gets cheaper; once that is sold, those that are owned pay their income instead.:
    "I tur och ordning: köp det billigaste privatbolaget, bjud minst {bid_increment} mer på ett annat, eller passa. När det billigaste är sålt går nästa till sin enda budgivare, eller auktioneras bland budgivarna. Passar alla blir det första privatbolaget billigare; är det sålt betalar de ägda i stället sin inkomst."
  In turn, sell any shares and buy one, or found a company by buying its president's certificate. The round ends when all pass in a row. The player after the last to act starts the next.:
    "I tur och ordning: sälj valfria aktier och köp en, eller grunda ett bolag genom att köpa ordförandecertifikatet. Rundan slutar när alla passar i följd. Spelaren efter den som agerade sist börjar nästa."
  Each sold-out company rises one row.: Varje slutsålt bolag stiger en rad.
  Private companies pay their income.: Privatbolagen betalar sin inkomst.
  Each floated company takes a turn, highest price first.:
    Varje startat bolag har en tur, högst kurs först.
  Lay or upgrade a tile, paying for any terrain.:
    Lägg eller uppgradera en bricka och betala för eventuell terräng.
  Place a station in a city that the company reaches.:
    Placera en station i en stad som bolaget når.
  Pay out and move right, or withhold and move left.:
    Dela ut (kursen går åt höger) eller håll inne (kursen går åt vänster).
  Buy trains. A company with a route must own one.:
    Köp tåg. Ett bolag som har en rutt måste äga ett.
  The bank runs out of money. The current set of operating rounds is finished, or in a stock round the next set.:
    Bankens pengar tar slut. Pågående omgång driftrundor spelas klart, eller under en aktierunda nästa omgång.
  In the brown zone, a player may buy several shares of one company in a turn.:
    I den bruna zonen får en spelare köpa flera aktier i ett bolag på en tur.
  Nothing is sold in the first stock round.: Inget säljs i första aktierundan.
  If all pass in the opening auction after the first private company is sold, those that are owned pay their income.:
    Om alla passar i öppningsauktionen efter att det första privatbolaget har sålts, betalar de ägda sin inkomst.
  Whoever lays the first tile on a home hex with two cities chooses which of them gets the home station.:
    Den som lägger första brickan på en hemhex med två städer väljer vilken av dem som får hemstationen.
  In the phases that allow it, a company may buy a private company from a player at any point of its turn.:
    I de faser som tillåter det får ett bolag köpa ett privatbolag av en spelare när som helst under sin tur.
  The president adds exactly what is missing for the cheapest train, or for another company's up to face value.:
    Ordföranden skjuter till exakt det som saknas till det billigaste tåget, eller till ett annat bolags tåg för högst listpriset.
  The president sells shares, no more than needed, and must keep this presidency.:
    Ordföranden säljer aktier, inte fler än nödvändigt, och måste förbli ordförande i detta bolag.
  Buy a private company: Köp av privatbolag
  Buy a private company from a player: Köp av en spelares privatbolag
  They must all come from the pool.: Alla måste komma ur poolen.
  Set of operating rounds: Omgång driftrundor
  As in the yellow zone, and a player may hold any amount of the company.:
    "Som i den gula zonen, och en spelare får äga hur mycket som helst av bolaget."
  Brown zone: Den bruna zonen
  Several shares of a company in the brown zone can be bought in one turn from the initial offering too.:
    Flera aktier i ett bolag i den bruna zonen kan köpas på en tur även ur nyemissionen.
  Shares do not count toward the certificate limit.: Aktierna räknas inte mot certifikatgränsen.
  Yellow zone: Den gula zonen
  Orange zone: Den orange zonen
  As in the orange zone, and a player may buy several of its shares in one turn.:
    Som i den orange zonen, och en spelare får köpa flera av dess aktier på en tur.

  # Names
  Players trade privates: Handel mellan spelare
  Brown from pool: Den bruna zonen
  First round sales: Försäljning i första rundan
  Settle home: Val av hemstad
  Auction income: Inkomst under auktionen

  # The worked examples of the bundled titles.
  From the auction to a first dividend: Från auktionen till en första utdelning
  Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.:
    Tre spelare delar upp privatbolagen. Ann grundar sedan ett bolag och för det genom två driftrundor.
  Nobody bids ahead, so each player in turn buys the cheapest private company.:
    Ingen bjuder i förväg, så varje spelare köper i tur och ordning det billigaste privatbolaget.
  The last one carries a presidency, and Cy sets that company's par.:
    Med det sista följer en ordförandepost, och Cy sätter det bolagets startkurs.
  Ann founds a company. She sets its par, and buys the president's certificate.:
    Ann grundar ett bolag. Hon sätter startkursen och köper ordförandecertifikatet.
  The players buy shares at par until the company floats, and the bank pays its capital.:
    Spelarna köper aktier till startkurs tills bolaget startar, och banken betalar ut dess kapital.
  All pass. The operating round starts with the private companies' income.:
    Alla passar. Driftrundan börjar med privatbolagens inkomst.
  The company places its home station and lays a tile. With no train it earns nothing, so its price falls.:
    Bolaget placerar sin hemstation och lägger en bricka. Utan tåg tjänar det inget, så kursen faller.
  It buys a 2-train.: Det köper ett 2-tåg.
  All pass in the next stock round, and the private companies pay again.:
    Alla passar i nästa aktierunda, och privatbolagen betalar igen.
  The company lays a second tile, and runs its train.: Bolaget lägger en andra bricka och kör sitt tåg.
  It pays out. The players earn on their shares, and the price rises.:
    Det delar ut. Spelarna får utdelning på sina aktier, och kursen stiger.
  Ann's cash: Anns pengar
  Share price: Aktiekurs
  If a home station already stands on a hex with two cities and no track, whoever lays the first tile there chooses its city.:
    Om en hemstation redan står i en hex med två städer och inget spår väljer den som lägger första brickan där dess stad.
  Once, the company that owns it may lay tile {tiles} on {place} for nothing, unconnected and on top of its usual lay.:
    Bolaget som äger det får en gång lägga bricka {tiles} på {place} gratis, utan anslutning och utöver sitt vanliga bygge.
  As its lay for a turn, the company that owns it may lay tile {tile} on {place}, unconnected, paying for any terrain. At once, and never later, it may place a station there for nothing, as its station for the turn.:
    Som sitt bygge för turen får bolaget som äger det lägga bricka {tile} på {place} utan anslutning, och betalar för eventuell terräng. Genast, och aldrig senare, får det placera en station där gratis, som turens station.
  At any time in a stock or operating round, a player may close it for a share of {company} from {sources}, even before that has a par price. This is not the turn's purchase. The limit for one company applies, but the certificate limit does not.:
    När som helst under en aktie- eller driftrunda får en spelare stänga det mot en aktie i {company} från {sources}, även innan bolaget har en startkurs. Det är inte turens köp. Gränsen för ett bolag gäller, men inte certifikatgränsen.
  While both are empty, the company that owns it may lay tiles that join on {places}, unconnected and on top of its usual lay. Each must be tile {tiles}, and any terrain is paid for.:
    Så länge båda är tomma får bolaget som äger det lägga sammanhängande brickor på {places}, utan anslutning och utöver sitt vanliga bygge. Var och en måste vara bricka {tiles}, och terräng betalas.

  # The headings and reasons of the worked examples
  Private companies pay a steady income, but cash spent here is missing when shares go on sale.:
    Privatbolag ger en stadig inkomst, men pengar som läggs här saknas när aktierna börjar säljas.
  The auction: Auktionen
  That company is founded before the first stock round, but it has yet to float.:
    Det bolaget grundas före den första aktierundan, men det har ännu inte startat.
  A presidency with a private company: Ordförande genom ett privatbolag
  A higher par price brings the company more capital, but makes it dearer to float.:
    En högre startkurs ger bolaget mer kapital, men gör det dyrare att starta.
  Founding a company: Ett bolag grundas
  Ann cannot be sure that the others will help. They do, since they expect a dividend.:
    Ann kan inte vara säker på att de andra hjälper till. Det gör de, eftersom de väntar sig utdelning.
  Floating: Bolaget startar
  Nobody wants another share for now, so the stock round ends.:
    Ingen vill ha fler aktier just nu, så aktierundan tar slut.
  The first income: Den första inkomsten
  Trains are bought last, so a new company has nothing to run in its first turn, and its price falls.:
    Tåg köps sist, så ett nytt bolag har inget att köra under sin första tur, och kursen sjunker.
  The first track: Det första spåret
  It will run in the company's next turn.: Det kör under bolagets nästa tur.
  The first train: Det första tåget
  The players wait to see what the company earns.: Spelarna väntar för att se vad bolaget tjänar.
  Another stock round: En aktierunda till
  A second tile completes a route to another stop.: En andra bricka fullbordar en rutt till ett annat stopp.
  The first run: Den första körningen
  The treasury is still well filled, so Ann prefers cash for the players and a higher price.:
    Kassan är fortfarande välfylld, så Ann föredrar pengar till spelarna och en högre kurs.
  The first dividend: Den första utdelningen
  Lay its tile: Lägg dess bricka
  Lay its tile and station: Lägg dess bricka och station
  Lay both tiles: Lägg båda brickorna
  Exchange for a share: Byt mot en aktie
  saleable: kan säljas
  closes: stänger
  founds: lottat bolag
