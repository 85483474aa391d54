# Swedish, model-written: the glossary.
format: 1
texts:
  It holds all the money that no player or company has.: Den har alla pengar som ingen spelare och inget bolag har.
  Unable, as president, to raise the money for a train that the company must have.:
    Inträffar när ordföranden inte får ihop pengar till ett tåg som bolaget måste ha.
  Certificate: Certifikat
  The card that stands for one or more shares of a company.: Kortet som står för en eller flera aktier i ett bolag.
  The most certificates that one player may hold, of all companies together.:
    Det högsta antal certifikat som en spelare får ha, i alla bolag tillsammans.
  City: Stad
  A stop with round spaces for stations. It is full when each space has one.:
    Ett stopp med runda platser för stationer. Den är full när alla platser är tagna.
  Dividend: Utdelning
  Revenue that a company pays out to its shareholders.: Intäkt som ett bolag betalar ut till sina aktieägare.
  Face value: Nominellt värde
  The price that is printed on a train or a private company.: Priset som är tryckt på ett tåg eller ett privatbolag.
  A card that has been used lies with its back up.: Ett kort som har använts ligger med baksidan upp.
  Float: Starta
  To start in business. A company floats when enough of it has left the initial offering.:
    Att börja sin verksamhet. Ett bolag startar när tillräckligt av det har lämnat nyemissionen.
  Found: Grunda
  To give a company its first president and its par price.: Att ge ett bolag dess första ordförande och dess startkurs.
  Hex: Hex
  A six-sided space of the map. A letter and a number name it.:
    Ett sexkantigt fält på kartan. Det anges med en bokstav och ett tal.
  The hex that gets a company's first station.: Ett bolags första station. Den står i bolagets hemhex.
  Initial offering: Nyemission
  "A company's new shares: those that nobody has bought yet.": "Ett bolags nya aktier: de som ingen har köpt än."
  Market price: Börskurs
  What one share is worth now. The company's marker on the stock market shows it.:
    Vad en aktie är värd just nu. Bolagets markör på börsen visar det.
  Off-board: Ytterområde
  A stop at the edge of the map, which stands for the world beyond it.:
    Ett stopp vid kartans kant, som står för världen utanför.
  "A round in which the companies act: they build, run and buy trains.":
    "En runda där bolagen agerar: de bygger, kör och köper tåg."
  Par price: Startkurs
  The price at which a company's shares start, chosen as it is founded.:
    Kursen som ett bolags aktier börjar på. Den väljs när bolaget grundas.
  Pass: Passa
  To do nothing in one's turn.: Att inte göra något på sin tur.
  A stage of the game. It sets the tile colors and the train limit.:
    Ett skede i spelet. Det avgör brickfärgerna och tåggränsen.
  Pool: Pool
  Where shares that have been sold, and trains that have been given up, wait to be bought.:
    Där sålda aktier och lämnade tåg väntar på köpare.
  President: Ordförande
  The player who decides for a company, and holds the president's certificate.:
    Spelaren som bestämmer för ett bolag och har ordförandecertifikatet.
  The right to act first in the next stock round.: Rätten att börja nästa aktierunda.
  Private company: Privatbolag
  A card that pays its owner an income, and may have a power.:
    Ett kort som ger sin ägare en inkomst och kan ha en förmåga.
  Reach: Nå
  A company reaches the track and stops that a train of any length could get to from its stations.:
    Ett bolag når de spår och stopp som ett hur långt tåg som helst kan komma till från dess stationer.
  Revenue: Intäkt
  What a company's trains earn in one turn.: Det ett bolags tåg tjänar under en tur.
  Route: Rutt
  The line of track that one train runs, from its first stop to its last.:
    Sträckan som ett tåg kör, från första stoppet till det sista.
  Rust: Rosta
  To leave the game, as old trains do when a newer type is first bought.:
    Att lämna spelet, som gamla tåg gör när en nyare typ köps för första gången.
  Share: Aktie
  The unit in which a company is owned, priced and sold.: Enheten som ett bolag ägs, prissätts och säljs i.
  Sold out: Slutsålt
  Station: Station
  A company's token in a city. Its routes and its building start from these.:
    Ett bolags markör i en stad. Dess rutter och byggen utgår från stationerna.
  A round in which the players buy and sell shares.: En runda där spelarna köper och säljer aktier.
  Stop: Stopp
  "A city, a town or an off-board: a place that earns revenue.":
    "En stad, en småort eller ett ytterområde: en plats som ger intäkt."
  Terrain: Terräng
  Ground, such as mountains or water, that costs money to build on.:
    Mark som kostar pengar att bygga på, till exempel berg eller vatten.
  Town: Småort
  A small stop with no space for a station.: Ett litet stopp utan plats för stationer.
  The most trains that one company may own.: Det högsta antal tåg som ett bolag får äga.
  A company's own money, which is kept apart from its president's.:
    Ett bolags egna pengar, som hålls åtskilda från ordförandens.
  Upgrade: Uppgradera
  To replace a tile with one of a later color.: Att byta en bricka mot en i en senare färg.
  Withhold: Hålla inne
  To keep the revenue in the treasury, and pay no dividend.: Att behålla intäkten i kassan och inte dela ut något.
