# Swedish, model-written.
format: 1
texts:
  A national railway: En statsjärnväg
  A company that nobody owns. It takes over companies that fail, and may run trains by itself.:
    Ett bolag som ingen äger. Det tar över bolag som går omkull, och kan köra tåg på egen hand.
  The national railway. Unless a title names one, it is the last company.:
    Statsjärnvägen. Om spelet inte anger någon är det det sista bolaget.
  What the national railway starts with.: Vad statsjärnvägen börjar med.
  How many cells a price moves left as its company is nationalized.:
    Hur många rutor kursen flyttas åt vänster när bolaget förstatligas.
  Whether the national railway gets the cash, trains and private companies of a company that is nationalized.:
    Om statsjärnvägen får kassan, tågen och privatbolagen från ett bolag som förstatligas.
  Whether a company that has been nationalized can be started again.:
    Om ett bolag som har förstatligats kan startas igen.
  Whether the national railway runs its best routes unasked.:
    Om statsjärnvägen kör sina bästa rutter utan att någon tillfrågas.
  Whether the national railway holds back a token for a hex.: Om statsjärnvägen sparar en stationsmarkör för en hex.
  How many tokens the national railway has that are not held back.:
    Hur många stationsmarkörer statsjärnvägen har som inte är sparade.
  The national railway: Statsjärnvägen
  Nobody owns the national railway, {national}, and it has no price.:
    Ingen äger statsjärnvägen, {national}, och den har ingen kurs.
  "{company} is the national railway, and has no shares.": "{company} är statsjärnvägen och har inga aktier."
  Nationalization: Förstatligande
  The company is nationalized. Its price moves one cell left, and the bank pays the players the new price for each of their shares. It closes, and can be started again. From its richest city down, {national} puts a token in place of each of its stations, but only one to a hex.:
    Bolaget förstatligas. Kursen flyttas en ruta åt vänster, och banken betalar spelarna den nya kursen för var och en av deras aktier. Det läggs ned och kan startas igen. Med början i den rikaste staden ersätter {national} var och en av dess stationer med en egen, men högst en per hex.
  "{national} holds back a token for each of these hexes, which can go nowhere else: {places}.":
    "{national} sparar en stationsmarkör för var och en av dessa hexar, och den får inte placeras någon annanstans: {places}."
  The national railway, {national}, takes the last turn of each operating round.:
    Statsjärnvägen, {national}, har den sista turen i varje driftrunda.
  The bank gives {national} {national_capital} to start with.: Banken ger {national} {national_capital} att börja med.
  The player with the priority deal makes the moves of {national}.: Spelaren med förtur gör dragen åt {national}.
  "{national} keeps all its revenue.": "{national} behåller hela sin intäkt."
  Nobody helps {national} to pay for a train.: Ingen hjälper {national} att betala ett tåg.
  "{national} never counts as sold out.": "{national} räknas aldrig som slutsålt."
  Nobody may buy a train from {national}.: Ingen får köpa ett tåg av {national}.
  The national railway does not sell its trains.: Statsjärnvägen säljer inte sina tåg.
  "{national} is in play from the start.": "{national} är med i spelet från början."
  Buy train: Tågköp
  In its turn, {national} places its home station if it has none there, may lay track, runs its best routes and keeps the revenue. If it has no train, it buys the cheapest that the bank has, if it can. It then buys new trains, for as long as it has the cash and is under its limit.:
    Under sin tur placerar {national} sin hemstation om den inte har någon station där, får lägga spår, kör sina bästa rutter och behåller intäkten. Om den saknar tåg köper den det billigaste som banken har, om den kan. Sedan köper den nya tåg, så länge kassan räcker och den är under sin gräns.
