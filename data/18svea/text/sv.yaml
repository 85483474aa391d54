# Swedish, model-written.
format: 1
terms:
  ordförandecertifikatet: vd-aktien
  ordförande: vd
  ordföranden: vd:n
  ordförandens: vd:ns
  ett certifikat: en aktie
  certifikat: aktier
  certifikatgränsen: aktiegränsen
texts:
  Card auction: Kortauktion
  Shuffle the strategy cards, and deal out {dealt} of them evenly, for nothing. All cash is public.:
    Blanda strategikorten och dela ut {dealt} av dem jämnt, gratis. Alla pengar är öppna.
  Players act in order of initiative, highest first. It is the sum over a player's cards.:
    Spelarna agerar efter initiativ, högst först. Det är summan av spelarens kort.
  For each company, a player pays {tax_step} in tax for every share beyond {tax_free_shares}.:
    För varje bolag betalar en spelare {tax_step} i skatt per aktie utöver {tax_free_shares}.
  In turn, sell any shares and then buy one. Buying the CEO share at a par price founds a company, which operates from the next operating round. The round ends when all pass in a row.:
    "I tur och ordning: sälj valfria aktier och köp sedan en. Den som köper vd-aktien till en startkurs grundar ett bolag, som kör från nästa driftrunda. Rundan slutar när alla passar i följd."
  A company with all its shares in players' hands rises one row.:
    Ett bolag vars alla aktier ägs av spelare stiger en rad.
  Unflipped cards pay their income.: Kort som inte är vända betalar sin inkomst.
  Each company takes a turn, highest price first.: Varje bolag har en tur, högst kurs först.
  The company may sell its own shares to the pool. The bank pays.:
    Bolaget får sälja egna aktier till poolen. Banken betalar.
  Buy trains. The company must own one when this step ends.:
    Köp tåg. Bolaget måste äga ett när steget är slut.
  Lay one yellow tile or upgrade one. A city tile costs {city_tile_cost}, and crossing water costs what the map shows. In an upgrade, track joined at only one end may be redirected.:
    Lägg en gul bricka eller uppgradera en. En stadsbricka kostar {city_tile_cost}, och att korsa vatten kostar vad kartan visar. Vid en uppgradering får spår som är anslutet i bara ena änden dras om.
  The company may place its second station.: Bolaget får placera sin andra station.
  Pay out and move one cell right, or two if the payout is at least twice the price. Or withhold and move one cell left.:
    "Dela ut: kursen går en ruta åt höger, eller två om utdelningen är minst dubbla kursen. Eller håll inne: kursen går en ruta åt vänster."
  All cards come back, and {dealt} of them are drawn at random.:
    Alla kort lämnas tillbaka, och {dealt} av dem dras slumpvis.
  They are sold one at a time by sealed bid, paid to the bank. No player wins more than an even share.:
    De säljs ett i taget med slutna bud, som betalas till banken. Ingen vinner mer än sin jämna andel.
  The last operating round is over.: Sista driftrundan är över.
  A price reaches the blue cell at the top right of the market. That operating round is finished.:
    En kurs når den blå rutan överst till höger på börsen. Den driftrundan spelas klart.
  A bankrupt player scores nothing.: En spelare i konkurs får noll.
  A micro 18xx set in central Sweden, in which strategy cards take the place of private companies.:
    Ett mikro-18xx i Mellansverige, där strategikort ersätter privatbolagen.
  It counts its first or its last stop twice.: Det räknar sitt första eller sista stopp två gånger.
  "Unofficial. 18Svea belongs to its designer and publisher. This board is not the published one: the rules follow a published summary, and the map, the tiles and the stock market are stand-ins of our own.":
    "Inofficiellt. 18Svea tillhör sin konstruktör och sin utgivare. Spelplanen är inte den utgivna: reglerna följer en publicerad sammanfattning, och kartan, brickorna och börsen är våra egna ersättare."
  Initiative: Initiativ
  The assigned company earns {bonus} more for each stop at a {color} off-board.:
    Det tilldelade bolaget tjänar {bonus} extra för varje stopp i ett ytterområde med {color} färg.
  Place a special token in a city. It doubles the bonus of the stations there, or counts as one more station.:
    Placera en särskild markör i en stad. Den fördubblar stationernas bonus där, eller räknas som en station till.
  Draw a city. Other companies pay the assigned company {toll} for each train that visits it.:
    Lotta en stad. Andra bolag betalar det tilldelade bolaget {toll} för varje tåg som besöker den.
  A company that you have just founded sits out the next operating round. Or exchange one card at the auction.:
    Ett bolag som du just har grundat står över nästa driftrunda. Eller byt ut ett kort i auktionen.
  The bank pays the assigned company {fare} for each new connection over water, whoever builds it.:
    Banken betalar det tilldelade bolaget {fare} för varje ny förbindelse över vatten, vem som än bygger den.
  Once, a company pays out part of its revenue and keeps the rest.:
    En gång delar ett bolag ut en del av intäkten och behåller resten.
  Once, a company lays one extra tile, at the usual cost.:
    En gång lägger ett bolag en extra bricka, till vanlig kostnad.
  Open one of the map's dead ends for the rest of the game.:
    Öppna en av kartans återvändsgränder för resten av spelet.
  Buy one share from the pool on top of your turn's purchase. Or the assigned company pays nothing to cross water.:
    Köp en aktie ur poolen utöver turens köp. Eller låt det tilldelade bolaget korsa vatten gratis.
  The bank pays a company {early} if this card was dealt and is used before the auction, and {late} if it was won there.:
    Banken betalar ett bolag {early} om kortet delades ut och används före auktionen, och {late} om det vanns där.
  Once, pay no tax on your shares of one company.:
    En gång slipper du skatt på dina aktier i ett bolag.
  Using a card flips it. It then pays no income, and the initiative on its back counts. A card that serves a company is used in that company's turn, by its CEO, who thereby assigns it.:
    Ett kort som används vänds. Det ger då ingen inkomst, och initiativet på baksidan gäller. Ett kort som tjänar ett bolag används i bolagets tur av dess vd, och tilldelas därmed bolaget.
  Each station adds {station_value} to its city's value, for every company.:
    Varje station höjer sin stads värde med {station_value}, för alla bolag.
  The company must sell its own shares to the pool.:
    Bolaget måste sälja sina egna aktier till poolen.
  The CEO pays exactly what is missing.: Vd betalar exakt det som saknas.
  The CEO sells shares of any company in any order, but must stay CEO of this one.:
    Vd säljer aktier i valfria bolag i valfri ordning, men måste förbli vd för detta.
  If that is not enough, the CEO is bankrupt.: Räcker inte det går vd i konkurs.
  The CEO may pay for a tile, at twice its price.: Vd får betala en bricka, till dubbla priset.
  Tax: Skatt
  The game ends after the operating round in which a price gets here.:
    Spelet slutar efter driftrundan då en kurs når hit.
  A's cash: A:s pengar
  Stockholm's treasury: Stockholms kassa
  A's initiative: A:s initiativ
  The first rounds of a game: Ett partis första rundor
  The summary fixes only four stock rounds, seven operating rounds and the auction after the third.:
    Sammanfattningen anger bara fyra aktierundor, sju driftrundor och auktionen efter den tredje.
  The summary does not settle ties in initiative. They go by seat.:
    Sammanfattningen avgör inte lika initiativ. Sittordningen gäller.
  The summary does not say what becomes of a player who cannot pay. They pay what they have.:
    Sammanfattningen säger inte vad som händer den som inte kan betala. Spelaren betalar det hen har.
  The summary does not say when sales are allowed, or what a company's own shares cost. Always; the market price.:
    Sammanfattningen säger inte när man får sälja eller vad ett bolags egna aktier kostar. Alltid; börskursen.
  The summary does not say whether companies trade trains. They do, at any price from 1.:
    Sammanfattningen säger inte om bolag handlar med tåg. Det får de, till valfritt pris från 1.
  Water is paid for by the lay that completes a connection over it.:
    Vatten betalas av det bygge som fullbordar en förbindelse över det.
  The summary does not say who earns on shares in the pool. Nobody does.:
    Sammanfattningen säger inte vem som får utdelning på aktier i poolen. Ingen får det.
  A tie goes to the earlier seat, and only the winner pays.:
    Vid lika bud vinner den som sitter först, och bara vinnaren betalar.
  The summary disagrees with itself about which cards are sold. Here all of them come back.:
    Sammanfattningen motsäger sig själv om vilka kort som säljs. Här lämnas alla tillbaka.
  The summary gives no length for the 6+S; its name suggests six stops.:
    Sammanfattningen anger ingen räckvidd för 6+S; namnet tyder på sex stopp.
  The station bonus is doubled with the stop, and a contract's bonus is not.:
    Stationsbonusen fördubblas med stoppet, men inte ett avtals bonus.
  It may go in any city, the holder picks what it does, and every company gains by it.:
    Markören får stå i vilken stad som helst, innehavaren väljer verkan, och alla bolag har nytta av den.
  The city is drawn on use, the assigned company collects, and a company that is short pays what it has.:
    Staden lottas när kortet används, det tilldelade bolaget får pengarna, och ett bolag som saknar pengar betalar vad det har.
  The delay is one operating round. The exchange swaps a card on sale for one that is not, before any bid.:
    Uppskovet är en driftrunda. Bytet ersätter ett kort som är till salu med ett som inte är det, före första budet.
  Any whole amount a share may be paid, and the price moves by what is paid.:
    Valfritt helt belopp per aktie får delas ut, och kursen rör sig efter det som delas ut.
  Every company may use the new connection.: Alla bolag får använda den nya förbindelsen.
  The share costs the market price. The freedom from water costs lasts while the card is held.:
    Aktien kostar börskursen. Friheten från vattenkostnader varar så länge man har kortet.
  The summary says only that it reduces the tax once.:
    Sammanfattningen säger bara att kortet sänker skatten en gång.
  The summary gives no limit for the pool. Every share but the CEO's may be there.:
    Sammanfattningen anger ingen gräns för poolen. Alla aktier utom vd-aktien får ligga där.
  The summary does not say what a company must reach on a tile that it lays. Any track on it will do.:
    Sammanfattningen säger inte vad ett bolag måste nå på brickan som det lägger. Vilket spår som helst duger.
  The summary does not say whether a player may buy back what they have sold.:
    Sammanfattningen säger inte om en spelare får köpa tillbaka det hen har sålt.
  The summary does not say which train the CEO may help to buy. It must be the cheapest in the bank.:
    Sammanfattningen säger inte vilket tåg vd får hjälpa till att köpa. Det måste vara bankens billigaste.
  The treasury pays what it can, and only the rest is doubled.:
    Kassan betalar vad den kan, och bara resten fördubblas.
  The summary gives only ten hexes, five cities, water, blue and yellow off-boards and three dead ends. The layout, the towns and all off-board values but the first blue one are ours.:
    Sammanfattningen anger bara tio hexar, fem städer, vatten, blå och gula ytterområden och tre återvändsgränder. Kartans form, småorterna och alla ytterområdenas värden utom det första blå är våra.
  The summary does not say how sales move a price. Each share sold, by a player or a company, costs one row.:
    Sammanfattningen säger inte hur försäljning påverkar kursen. Varje aktie som en spelare eller ett bolag säljer kostar en rad.
  The summary gives only par prices from 25 to 40 and a blue cell at the top right. The grid is ours.:
    Sammanfattningen anger bara startkurser från 25 till 40 och en blå ruta överst till höger. Rutnätet är vårt.
  The summary gives no tile but the yellow city, worth 5. All shapes, counts, slots and other values are ours.:
    Sammanfattningen anger ingen bricka utom den gula staden, värd 5. Alla former, antal, stationsplatser och övriga värden är våra.
  blue: blå
  yellow: gul
  red: röd
  green: grön
  Ruin: Konkurs
  The sum of the initiative on a player's cards.: Summan av initiativet på en spelares kort.
  What a player pays for their shares of one company as a stock round starts.:
    Vad en spelare betalar för sina aktier i ett bolag när en aktierunda börjar.
  What the stations in a city add to its value.: Hur mycket stationerna i en stad höjer dess värde.

  # Names
  Last round: Sista rundan
  Top price: Högsta kurs
  Tax step: Skattesats
  Dealt: Antal kort i spel
  Blue Off-Board Contract: Blått ytteravtal
  Yellow Off-Board Contract: Gult ytteravtal
  Central Station: Centralstation
  City Station Owner: Stationsägare
  Delayed Permit: Försenat tillstånd
  Ferry Contract: Färjeavtal
  Financial Planning: Ekonomisk planering
  Infrastructure Push: Infrastruktursatsning
  New Railroad Connection: Ny järnvägsförbindelse
  Political Influence: Politiskt inflytande
  Raising Funds: Kapitalanskaffning
  Tax Haven: Skatteparadis

  # This game's own words for standard texts
  President's certificate: Vd-aktie
  A player who holds more of a company than its president takes over.:
    Den som äger mer av ett bolag än dess vd tar över.
  The president's help ({purchase}): Tillskott från vd ({purchase})
  Surcharge on the president's help ({purchase}): Påslag på tillskott från vd ({purchase})
  Cards: Strategikort
  Certificate limit: Aktiegräns
  Certificates: Aktier
  Cards do not count toward the certificate limit.: Kort räknas inte mot aktiegränsen.
  initiative: initiativ
  lots: utropen
  auctioned: utauktionerat
  company: tilldelat bolag
  station bonus: stationsbonus
  site: plats
  doubles: fördubblande
  waiting: väntande bolag
  tax: skatt
  sheltered: skattebefriat bolag

  # Play time, tips, notes and the worked example
  under two hours: under två timmar
  A short game for a small table: Ett kort spel för ett litet sällskap
  18Svea fits into a weekday evening. 1830 is at its best with three or more players and plenty of time.:
    18Svea ryms på en vardagskväll. 1830 är bäst med tre eller fler spelare och gott om tid.
  Each decision weighs more: Varje beslut väger tyngre
  1830 spreads over the north-east of the United States, where a bad tile can be made good elsewhere. 18Svea has one of the smallest maps of any 18xx, a corner of central Sweden, and no room for that.:
    1830 breder ut sig över nordöstra USA, där en dålig bricka kan tas igen på annat håll. 18Svea har en av de minsta kartorna bland 18xx-spelen, en bit av Mellansverige, och inget utrymme för det.
  The same frame: Samma stomme
  Stock rounds and operating rounds take turns, players buy shares, companies buy trains, and new trains bring new phases. Whoever knows 1830 knows most of 18Svea.:
    Aktierundor och driftrundor avlöser varandra, spelarna köper aktier, bolagen köper tåg och nya tåg ger nya faser. Den som kan 1830 kan det mesta av 18Svea.
  A recent design: En ny konstruktion
  Francis Tresham's 1830 has been played for decades. Jonas Jones made 18Svea, which All-Aboard Games publishes, for today's taste for short 18xx games.:
    Francis Treshams 1830 har spelats i årtionden. Jonas Jones gjorde 18Svea, som All-Aboard Games ger ut, för dagens smak för korta 18xx-spel.
  A card helps at once, but a flipped card pays no income and usually has less initiative. Before you use one, see who will lead the next stock round.:
    Ett kort hjälper genast, men ett vänt kort ger ingen inkomst och har oftast lägre initiativ. Se efter vem som inleder nästa aktierunda innan du använder det.
  The map is so small that each tile and each station changes everybody's routes. Look at what yours opens for the others.:
    Kartan är så liten att varje bricka och varje station ändrar allas rutter. Se vad dina öppnar för de andra.
  A company buys its train before it builds, so keep enough in the treasury for both.:
    Ett bolag köper tåg innan det bygger, så se till att kassan räcker till båda.
  Two players play from the deal to the end of the first operating round. We follow A and A's company, Stockholm.:
    Två spelare spelar från given till slutet av den första driftrundan. Vi följer A och A:s bolag Stockholm.
  Stockholm's trains: Stockholms tåg
  B's initiative: B:s initiativ
  Each player adds up the initiative of their cards. The other cards stay aside until the auction.:
    Varje spelare lägger ihop initiativet på sina kort. De andra korten ligger åt sidan till auktionen.
  Three cards each: Tre kort var
  In most 18xx games the order depends on who passed when. Here the cards decide it, and B's are higher. Nobody has any shares yet, so nobody pays tax.:
    I de flesta 18xx-spel beror ordningen på vem som passade när. Här avgör korten, och B:s är högre. Ingen har aktier än, så ingen betalar skatt.
  Who goes first: Vem som börjar
  A picks the highest par price, which brings the treasury the most. One share is enough to start a company.:
    A väljer den högsta startkursen, som ger kassan mest. En aktie räcker för att starta ett bolag.
  Founding Stockholm: Stockholm grundas
  Each puts more money into their own company, which will soon need it for a train.:
    Båda sätter in mer pengar i sitt eget bolag, som snart behöver dem till ett tåg.
  A second share: En andra aktie
  A third Stockholm share would be taxed in every stock round, and one of Göteborg is not. After this A can afford nothing more.:
    En tredje aktie i Stockholm skulle beskattas i varje aktierunda, men inte en i Göteborg. Sedan har A inte råd med mer.
  A foot in Göteborg: En fot i Göteborg
  No company is sold out, so no price moves. Raising Funds pays no income, but A's other two cards do.:
    Inget bolag är slutsålt, så ingen kurs rör sig. Kapitalanskaffning ger ingen inkomst, men det gör A:s två andra kort.
  The round ends, and the cards pay: Rundan tar slut och korten betalar
  The card had no income to lose, so using it costs A only initiative.:
    Kortet hade ingen inkomst att förlora, så det kostar bara A initiativ att använda det.
  Money from a card: Pengar från ett kort
  In this game a company buys trains before it builds. Had the treasury been short, Stockholm would have sold its own shares first, and then A would have paid the rest.:
    I det här spelet köper ett bolag tåg innan det bygger. Om kassan inte hade räckt skulle Stockholm först ha sålt egna aktier, och sedan skulle A ha betalat resten.
  A train before track: Tåg före spår
  The train needs track, and a route starts from the company's station.:
    Tåget behöver spår, och en rutt utgår från bolagets station.
  A tile at home: En bricka hemma
  One card allows the second tile, and the other more than repays the water. The ferry goes on paying, whoever builds.:
    Det ena kortet tillåter den andra brickan, och det andra ger mer än vattnet kostar. Färjan fortsätter att betala, vem som än bygger.
  An extra tile, over water: En extra bricka, över vatten
  Stockholm places no second station.: Stockholm placerar ingen andra station.
  Its track reaches no other city yet, and A would rather save for a 3-train. A station also raises its city's value for all the other companies.:
    Spåret når ännu ingen annan stad, och A sparar hellre till ett 3-tåg. En station höjer dessutom stadens värde för alla andra bolag.
  No second station: Ingen andra station
  A 2-train makes two stops. The station adds to the value of Stockholm, and the other stop is a blue off-board.:
    Ett 2-tåg gör två stopp. Stationen höjer Stockholms värde, och det andra stoppet är ett blått ytterområde.
  The train runs: Tåget kör
  A holds two shares, and the three unsold ones pay the company. The payout is less than twice the price, so the price moves only one cell.:
    A har två aktier, och de tre osålda betalar till bolaget. Utdelningen är mindre än dubbla kursen, så kursen flyttas bara en ruta.
  Paying out: Utdelning
  Göteborg takes the same steps, and A earns on one share of it.:
    Göteborg tar samma steg, och A tjänar på sin enda aktie där.
  Göteborg pays out too: Göteborg delar också ut
  Stockholm has gained much from the cards, but A has fallen far behind in initiative, so B will choose first again.:
    Stockholm har vunnit mycket på korten, men A har halkat långt efter i initiativ, så B får välja först igen.
  The flipped cards also pay no more income. At the auction all cards come back, and initiative is shared out anew.:
    De vända korten ger inte heller någon inkomst längre. Vid auktionen kommer alla kort tillbaka, och initiativet fördelas på nytt.
  What the cards cost: Vad korten kostade
  Watch the blue cell at the top right of the market. A price that gets there cuts the game short.:
    Håll ögonen på den blå rutan uppe till höger på börsen. En kurs som når dit avslutar spelet i förtid.
  The bank has no limit, but 2,000 kr is enough to play with.: Banken har ingen gräns, men 2000 kr räcker att spela med.
  There is no 5-train, so phase 6 follows phase 4.: Det finns inget 5-tåg, så fas 6 följer på fas 4.
  Assign: Tilldela
  Double a city's station bonus: Fördubbla en stads stationsbonus
  Add a station bonus to a city: Ge en stad en stationsbonus till
  Delay a company: Försena ett bolag
  Exchange a card: Byt ett kort
  lots shown: före auktionen
  Pay a partial dividend: Dela ut en del
  Lay an extra tile: Lägg en extra bricka
  Open a dead end: Öppna en återvändsgränd
  Buy an extra share: Köp en extra aktie
  Cross water for nothing: Korsa vatten gratis
  Collect: Inkassera
  Shelter: Skattebefria
  before tax: före skatten
