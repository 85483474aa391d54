# Swedish, model-written.
format: 1
decimal: ","
texts:
  Fine print: Det finstilta
  as written: som det står
  "changed in: {places}": "ändrat i: {places}"
  the same in words, but written differently: samma i ord, men skrivet på annat sätt
  Whether an upgrade may redirect track that is joined at only one end:
    Om en uppgradering får dra om spår som är anslutet i bara ena änden
  hexes {hexes}, cities {city}, towns {town}, off-boards {offboard}:
    hexar {hexes}, städer {city}, småorter {town}, ytterområden {offboard}
  rows {rows}, cells {cells}, prices from {least} to {most}:
    rader {rows}, rutor {cells}, kurser från {least} till {most}
  Border {name}: Gräns {name}
  Another market: En annan börs
  Tops of the hexes: Hexarnas riktning
  Par prices: Startkurser
  color: färg
  stops: stopp
  track: spår
  label: beteckning
  terrain: terräng
  cost: kostnad
  takes the tiles: tar brickorna
  city: stad
  town: småort
  off-board: ytterområde
  room for {count}: plats för {count}
  "yes": ja
  "no": nej
  a zone of the market: en zon på börsen
  name: namn
  tags: etiketter
  impassable: oframkomlig
  dead end: återvändsgränd
  copies: antal
  only for a power: bara för en förmåga
  Tile {name}: Bricka {name}
  none: inget
  Row {row}, column {column}: Rad {row}, kolumn {column}
  Another map: En annan karta
  Other tiles: Andra brickor
  unlimited: obegränsat
  Rounds: Rundor
  step “{name}”: steget ”{name}”
  steps: steg
  rules: regler
  "over and over: {rounds}": "om och om igen: {rounds}"
  ({rounds}) × {times}: ({rounds}) × {times}
  A company's turn: Ett bolags tur
  "{rule} if {test}": "{rule} om {test}"
  private companies ({count}), from {least} to {most}:
    privatbolag ({count}), från {least} till {most}
  "companies ({count}): {names}": "bolag ({count}): {names}"
  cards with no face value ({count}): kort utan nominellt värde ({count})
  "{train} and {price}": "{train} och {price}"
  Order of sale: Försäljningsordning
  Order of phases: Fasernas ordning
  In the game: I spelet
  Players: Spelare
  Currency: Valuta
  Bank: Banken
  price: pris
  rusted by: rostar vid tåg
  on sale from phase: säljs från fas
  traded for: i byte mot
  started by: inleds av tåg
  tiles: brickor
  train limit: tåggräns
  operating rounds: driftrundor
  certificates: certifikat
  stations: stationer
  home: hemstation
  letters: förkortning
  income: inkomst
  least players: minsta antal spelare
  "{name}-train": "{name}-tåg"
  Phase {name}: Fas {name}
  starting cash: startkapital
  certificate limit: certifikatgräns
  With {count} players: Med {count} spelare
  "{figure} on the back": "{figure} på baksidan"
  For a train: Till ett tåg
  For a tile: Till en bricka
  For a station: Till en station
  The president pays {rate} times what is missing.:
    Ordföranden betalar {rate} gånger det som saknas.
  "{rule}, but {exception}": "{rule}, men {exception}"
  That goes for another company’s train too.: Det gäller även ett annat bolags tåg.
  "it takes effect after: {rounds}": "det gäller efter: {rounds}"
  at once: genast
  Rules: Regler
  "after this: {event}": "efter detta: {event}"
  "at: {moments}": "vid: {moments}"
  only: bara
  no {deed}: "förbjudet: {deed}"
  out of turn: utanför turen
  plus {amount}: plus {amount}
  minus {amount}: minus {amount}
  times {amount}: gånger {amount}
  at least {amount}: minst {amount}
  at most {amount}: högst {amount}
  Printed by Railwright from the rules with the hash {hash}.:
    Utskrivet av Railwright från reglerna med kontrollsumman {hash}. Översättningen är skriven av en språkmodell.
  The bank has no limit.: Banken är obegränsad.
  † marks what is assumed. The reasons are at the end.: † markerar ett antagande. Skälen står sist.
  The bank has {amount}, starting cash included.: Banken har {amount}, inklusive startkapitalet.
  Set-up: Förberedelser
  Phase: Fas
  Train: Tåg
  Price: Pris
  Copies: Antal
  Train limit: Tåggräns
  ORs: DR
  New tiles: Nya brickor
  Rusts: Rostar
  Notes: Övrigt
  Phases and trains: Faser och tåg
  End of the game: Spelets slut
  Starting cash: Startkapital
  Certificate limit: Certifikatgräns
  "Any of these ends it:": "Spelet tar slut när något av detta händer:"
  What differs from {game}: Skillnader mot {game}
  Nothing.: Inga.
  Round: Runda
  Map: Karta
  Stock market: Börs
  Worked example: Spelexempel
  The board at the end of the example, with each company's last run.:
    Läget när exemplet är slut, med varje bolags senaste körning.
  Trains: Tåg
  Certificates: Certifikat
  Fronts: Framsidor
  Backs: Baksidor
  Tiles: Brickor
  Tokens: Markörer
  Charters: Bolagsark
  In the file of cards: I filen med kort
  Priority deal: Förtur
  "{board}: row {row}, column {column}": "{board}: rad {row}, kolumn {column}"
  No special power.: Ingen särskild förmåga.
  Flipped: Vänt
  President's certificate: Ordförandecertifikat
  Treasury: Kassa
  "Home: {place}": "Hemstation: {place}"
  Free: Gratis
  Print at 100%, or “actual size”, and check the rulers below. Every page has a short one too.:
    "Skriv ut i 100\_% (”verklig storlek”) och kontrollmät linjalerna nedan. Varje sida har också en kort linjal."
  "Map and market: neighboring pages overlap by {overlap} mm. Cut each page along its left and top marks, and glue it over its neighbors. The file of boards has each on one page, for a print shop.":
    "Karta och börs: sidorna överlappar med {overlap} mm. Skär varje sida längs märkena till vänster och upptill och limma den över grannsidorna. I filen med spelplaner finns var och en på en enda sida, för tryckeri."
  Tiles are {size} mm across. Glue the sheets to card. Every cut runs straight from one mark to another.:
    Brickorna är {size} mm breda. Limma arken på kartong. Varje snitt går rakt från märke till märke.
  Stickers are {size} mm across, and there are two for each token.:
    Klistermärkena är {size} mm i diameter, två till varje markör.
  Cards are {width} × {height} mm. Print their file on both sides, flipping on the long edge.:
    Korten är {width} × {height} mm. Skriv ut deras fil dubbelsidigt och vänd längs långsidan.
  "The kit has no money: use poker chips or paper.":
    "Satsen saknar pengar: använd pokermarker eller papper."
  Print-and-play kit: Sats att skriva ut
  Of a tile that has no limit there are {count} copies.:
    Av en obegränsad bricka finns {count} exemplar.
  Of a train that has no limit there are {count} copies.:
    Av ett obegränsat tåg finns {count} exemplar.
  † marks what is assumed. The reference sheet gives the reasons.:
    † markerar ett antagande. Skälen står i regelöversikten.
  Part: Del
  Pieces: Antal
  Pages: Sidor
  Round track: Rundspår
  The richest player wins, counting cash, shares at market price and open private companies at face value.:
    Rikast vinner. Räkna kontanter, aktier till börskurs och öppna privatbolag till nominellt värde.
  The richest player wins, counting cash and shares at market price.:
    Rikast vinner. Räkna kontanter och aktier till börskurs.
  A company floats when {percent} of it is sold.: Ett bolag startar när {percent} av det är sålt.
  Shares: Aktier
  Track and routes: Spår och rutter
  A sale moves the price down one row for each share.:
    En försäljning sänker kursen en rad per aktie.
  In a turn, sales come before the purchase.: Under en tur säljer man före köpet.
  In a turn, sales come before or after the purchase, but not both.:
    Under en tur säljer man antingen före eller efter köpet.
  In a turn, sales may come both before and after the purchase.:
    Under en tur får man sälja både före och efter köpet.
  As it floats, the bank pays it the par price for all its shares.:
    Vid starten får det startkursen för alla sina aktier av banken.
  Cards do not count toward the certificate limit.: Kort räknas inte mot certifikatgränsen.
  Private companies count toward the certificate limit.: Privatbolag räknas mot certifikatgränsen.
  A company floats as soon as it is founded.: Ett bolag startar så snart det har grundats.
  The par prices are {prices}.: Startkurserna är {prices}.
  A player who holds more of a company than its president takes over.:
    Den som äger mer av ett bolag än dess ordförande tar över.
  A company must reach some track on a tile that it lays.:
    Ett bolag måste nå något spår på brickan som det lägger.
  A company must reach new track on a tile that it lays, or a stop whose value the tile changes.:
    Ett bolag måste nå nytt spår på brickan som det lägger, eller ett stopp vars värde brickan ändrar.
  A company must reach new track on a tile that it lays.:
    Ett bolag måste nå nytt spår på brickan som det lägger.
  A route has at least two stops, and one of them has the company's station.:
    En rutt har minst två stopp, och bolaget har en station i ett av dem.
  A train's number is the most stops that it may make.:
    Tågets nummer anger hur många stopp det högst får göra.
  A route may end at an off-board or at a city full of other companies' stations, but not pass through.:
    En rutt får sluta i ett ytterområde eller i en stad full av andra bolags stationer, men inte gå igenom.
  No route visits a stop twice, and a company's trains never share track.:
    Ingen rutt besöker ett stopp två gånger, och ett bolags tåg delar aldrig spår.
  Emergency money for a train: Nödpengar till ett tåg
  Paying for a tile: Att betala en bricka
  Paying for a station: Att betala en station
  "Rows that a sale moves the price down: {rows}.":
    "Antal rader som en försäljning sänker kursen: {rows}."
  A price that cannot move right or left follows the arrow in its cell.:
    En kurs som inte kan gå åt höger eller vänster följer pilen i sin ruta.
  This market has one row, so a row up is a cell right and a row down is a cell left.:
    Börsen har bara en rad, så en rad upp är en ruta åt höger och en rad ned en ruta åt vänster.
  As it floats, the bank pays it {amount}.: Vid starten får det {amount} av banken.
  A player may hold up to {percent} of a company.:
    En spelare får äga upp till {percent} av ett bolag.
  The pool may hold up to {percent} of a company.:
    Poolen får rymma upp till {percent} av ett bolag.
  "Tiles that a company may lay in a turn: {count}.":
    "Antal brickor som ett bolag får lägga per tur: {count}."
  "Stations that a company may place in a turn: {count}.":
    "Antal stationer som ett bolag får placera per tur: {count}."
  Other rules: Övriga regler
  The treasury pays what it can.: Kassan betalar vad den kan.
  The company sells its own shares.: Bolaget säljer sina egna aktier.
  The president pays what is missing.: Ordföranden betalar det som saknas.
  The president sells shares.: Ordföranden säljer aktier.
  If that is not enough, the president is bankrupt.: Räcker inte det går ordföranden i konkurs.
  Track: Spår
  Stations: Stationer
  Shares sold: Sålda aktier
  Winning bids: Vinnande bud
  Dividends: Utdelning
  Withheld revenue: Innehållen intäkt
  Its own shares sold: Sålda egna aktier
  Shares bought from the company: Aktier köpta av bolaget
  Shares bought from the pool: Aktier köpta ur poolen
  Shares bought: Köpta aktier
  Capital on floating: Kapital vid starten
  Dividends on its own shares: Utdelning på egna aktier
  Dividends on its shares in the pool: Utdelning på bolagets aktier i poolen
  The president's help ({purchase}): Ordförandens tillskott ({purchase})
  Surcharge on the president's help ({purchase}): Påslag på ordförandens tillskott ({purchase})
  This map is assumed: Kartan är ett antagande
  "{percent}%": "{percent}\_%"
  Companies: Bolag
  yellow: gul
  green: grön
  brown: brun
  gray: grå
  black: svart
  On sale from phase {phase}.: Säljs från fas {phase}.
  Costs {price} with a {train} traded in.: Kostar {price} med tåg {train} i inbyte.
  Train {name}: Tåg {name}
  Order of rounds: Rundornas ordning
  Each hex or tile may be replaced by those after its arrow.:
    Varje hex eller bricka får ersättas med dem som står efter pilen.
  Company: Bolag
  Home: Hemstation
  A second figure is the one on the card's back.: Den andra siffran är den på kortets baksida.
  Limits and other rules: Gränser och övriga regler
  Where the money goes: Vart pengarna går
  A pale token marks a company's home.: En blek markör visar ett bolags hemstation.
  Upgrades: Uppgraderingar
  What is assumed: Antaganden
  In a strip of values, the one for the latest tile color in play counts.:
    I en rad av värden gäller det för den senaste brickfärgen i spel.
  A value with a train's name is for that train only.:
    Ett värde med ett tågs namn gäller bara det tåget.
  An amount of money in a hex is the cost of laying a tile there.:
    Ett belopp i en hex är vad det kostar att lägga en bricka där.
  A figure on a border is the cost of building across it.:
    En siffra på en gräns är vad det kostar att bygga över den.
  No track crosses a solid red border.: Inget spår korsar en heldragen röd gräns.
  A striped barrier is a dead end until a rule opens it.:
    En randig bom är en återvändsgränd tills en regel öppnar den.
  A red tag names a card whose rules concern that hex.:
    En röd etikett anger ett kort vars regler rör den hexen.
  Track that is joined at only one end may be redirected; all other track must stay.:
    Spår som är anslutet i bara ena änden får dras om; allt annat spår måste ligga kvar.
  Name: Namn
  Power: Förmåga
  "Players: {count}": "Spelare: {count}"
  "Only a special power may lay these tiles: {tiles}.":
    "Dessa brickor får bara läggas med en särskild förmåga: {tiles}."
  SR: AR
  OR: DR
  Players take turns to sell and buy shares, until all pass in a row.:
    Spelarna turas om att sälja och köpa aktier tills alla passar i följd.
  The company may sell its own shares.: Bolaget får sälja sina egna aktier.
  Lay or upgrade a tile.: Lägg eller uppgradera en bricka.
  Place a station.: Placera en station.
  Run the trains.: Kör tågen.
  Pay out or withhold.: Dela ut eller håll inne.
  Buy trains.: Köp tåg.
  Each company takes a turn.: Varje bolag har en tur.
  Then again from {round}, until the game ends.: Sedan om igen från {round}, tills spelet är slut.
  Rusted by the first {train}.: Rostar när första tåg {train} köps.
  Permanent.: Rostar aldrig.
  Private companies: Privatbolag
  Cards: Kort
  Any number of stops.: Obegränsat antal stopp.
  "Stops: {count}.": "Antal stopp: {count}."
  The first one starts phase {phase}.: Det första inleder fas {phase}.
  "It rusts: {trains}.": Då rostar tåg {trains}.
  Income: Inkomst
  "{first} or {last}": "{first} eller {last}"
  "{first} and {last}": "{first} och {last}"
  Players and money: Spelare och pengar
  Sequence of play: Spelets gång
  Turn order: Turordning
  Capitalization and floating: Kapital och start
  Stock round: Aktierunda
  Operating round: Driftrunda
  Track and stations: Spår och stationer
  Routes and dividends: Rutter och utdelning
  Phases: Faser
  Emergency money: Nödpengar
  Private companies and cards: Privatbolag och kort
  sell, then buy: sälj, köp sedan
  sell, buy, then sell again: sälj, köp och sälj igen
  sell either before or after buying: sälj antingen före eller efter köpet
  any track on it: vilket spår som helst på den
  new track, or a stop whose value it changes: nytt spår, eller ett stopp vars värde den ändrar
  new track: nytt spår
  trade shares: handla aktier
  found a company: grunda ett bolag
  buy a share: köp en aktie
  sell shares: sälj aktier
  issue shares: sälj egna aktier
  home station: hemstation
  lay track: bygg spår
  place a station: placera en station
  run trains: kör tåg
  pay out or withhold: dela ut eller håll inne
  buy trains: köp tåg
  discard trains: lämna tåg
  sealed bids: slutna bud
  waterfall auction: vattenfallsauktion
  While a player owns it, no tile may be laid on {places}.:
    Så länge en spelare äger det får ingen bricka läggas på {places}.
  Its first buyer gets a share of {company}.: Den första köparen får en aktie i {company}.
  "After each set of operating rounds, and whenever all pass in the opening auction once a card is sold, the next train in the depot leaves the game as if bought. Only these types do: {trains}.":
    Efter varje omgång driftrundor, och när alla passar i öppningsauktionen efter att ett kort har sålts, lämnar nästa nya tåg spelet som om det hade köpts. Det gäller bara tåg {trains}.
  A company holds its own unsold shares. It is paid the market price for each that it sells, earns their dividends, and gets nothing from the bank on floating. Shares in the pool earn nothing.:
    Ett bolag äger sina osålda aktier. Det får börskursen för varje aktie som det säljer och utdelning på de övriga, men inget av banken vid starten. Aktier i poolen ger ingenting.
  A player sells each company at most once in a turn.:
    En spelare säljer i varje bolag högst en gång per tur.
  The order of turns in a stock round.: Turordningen i en aktierunda.
  The order in which companies operate.: Ordningen som bolagen agerar i.
  Whether a company takes its turn when it comes up.: Om ett bolag tar sin tur när den kommer.
  Whether a company's step waits for a pass although there is nothing to do in it.:
    Om ett bolags steg väntar på ett pass fast det inte finns något att göra.
  What a player is worth at the end.: Vad en spelare är värd vid slutet.
  What a card pays its holder as an operating round starts.:
    Vad ett kort betalar sin innehavare när en driftrunda börjar.
  How many certificates a player may hold.: Hur många certifikat en spelare får ha.
  How many certificates a card counts as.: Hur många certifikat ett kort räknas som.
  Whether a company's certificates count toward the certificate limit.:
    Om ett bolags certifikat räknas mot gränsen.
  The percentage of a company that one player may hold.:
    Hur stor andel av ett bolag en spelare får äga.
  The percentage of a company that the pool may hold.:
    Hur stor andel av ett bolag poolen får rymma.
  The order of selling and buying in a stock turn.:
    Ordningen mellan försäljning och köp under en tur.
  Whether a player who has bought in this turn may also buy this share.:
    Om en spelare som redan har köpt under turen också får köpa denna aktie.
  What a share costs.: Vad en aktie kostar.
  Who is paid for a share.: Vem som får betalt för en aktie.
  The share that leaves the game as this one is bought, if any.:
    Den aktie, om någon, som lämnar spelet när denna köps.
  The percentage of a company that must be sold before it floats.:
    Hur stor andel av ett bolag som måste säljas innan det startar.
  What the bank pays a company as it floats.: Vad banken betalar ett bolag när det startar.
  How many rows a price falls when a player sells.:
    Hur många rader kursen faller när en spelare säljer.
  How many rows a price falls when a company sells its own shares.:
    Hur många rader kursen faller när ett bolag säljer egna aktier.
  Whether a company's price rises as a stock round ends.:
    Om ett bolags kurs stiger när en aktierunda slutar.
  What a company must be able to reach on a tile that it lays.:
    Vad ett bolag måste nå på en bricka som det lägger.
  How many tiles a company may lay in a turn.: Hur många brickor ett bolag får lägga per tur.
  The fee for the tile itself.: Avgiften för själva brickan.
  The cost of what a tile covers.: Kostnaden för det som en bricka täcker.
  The cost of completing a connection over a border.:
    Kostnaden för att fullborda en förbindelse över en gräns.
  How many stations a company may place in a turn.:
    Hur många stationer ett bolag får placera per tur.
  What a station costs.: Vad en station kostar.
  Whether reaching this stop gives a company a route.:
    Om ett bolag får en rutt genom att nå detta stopp.
  What a stop is worth.: Vad ett stopp är värt.
  What a company earns at a stop on top of its value.:
    Vad ett bolag tjänar i ett stopp utöver dess värde.
  What a route earns on top of its stops.: Vad en rutt ger utöver sina stopp.
  What a company earns on top of all its routes.: Vad ett bolag tjänar utöver alla sina rutter.
  The amounts that a company may pay out. It keeps the rest.:
    De belopp som ett bolag får dela ut. Resten behåller det.
  Who gets the dividend on the shares of a holder, if anybody.:
    Vem, om någon, som får utdelningen på en innehavares aktier.
  How many cells a price moves right after a dividend; left if negative.:
    Hur många rutor kursen går åt höger efter en utdelning; åt vänster om talet är negativt.
  How many trains a company may own.: Hur många tåg ett bolag får äga.
  What a train costs from the depot or the pool.: Vad ett tåg kostar från banken eller poolen.
  Whether a company without a train must buy one.: Om ett bolag utan tåg måste köpa ett.
  A player cannot buy a company that they have sold in the same round.:
    En spelare får inte köpa i ett bolag som hen har sålt i samma runda.
  A company over the train limit discards to the pool at once, unpaid.:
    Ett bolag över tåggränsen lämnar genast tåg till poolen, utan ersättning.
  A company may start at this price.: Ett bolag får starta på denna kurs.
  Pool only: Bara ur poolen
  A player goes bankrupt. The game ends at once.: En spelare går i konkurs. Spelet slutar genast.
  red: röd
  Flipped cards: Vända kort
  Par: Startkurs
  Deal: Giv

  # Names
  Incremental capital: Stegvis kapitalisering
  Exports trains: Tågexport
  Sells in blocks: Försäljning i block
  Bankrupt: Konkurs
  blue: blå
  white: vit
  mountain: berg
  water: vatten
