# Swedish, model-written: the comparison of two games.
format: 1
texts:
  There is no such rule.: Någon sådan regel finns inte.
  In detail: I detalj
  north: norr
  north-east: nordost
  east: öster
  south-east: sydost
  south: söder
  south-west: sydväst
  west: väster
  north-west: nordväst
  flat: platta
  pointy: spetsiga
  side {number}: sida {number}
  routes end here: rutter slutar här
  stop {number}: stopp {number}
  changed in a way that no sentence tells: ändrat på ett sätt som ingen mening beskriver
  the companies' turns: bolagens turer
  nothing that a player sees: inget som en spelare märker
  Size: Storlek
  Length: Längd
  Charges: Avgifter
  What ends the game: Vad som avslutar spelet
  Who wins: Vem som vinner
  A game takes {time}.: Ett parti tar {time}.
  "{count} stock rounds":
    one: en aktierunda
    other: "{count} aktierundor"
  "{count} operating rounds":
    one: en driftrunda
    other: "{count} driftrundor"
  The game has at most {stock} and {operating}.: Spelet har högst {stock} och {operating}.
  "The phase sets how many operating rounds follow each stock round: {counts}.":
    "Fasen avgör hur många driftrundor som följer på varje aktierunda: {counts}."
  It is for {players} players.: Spelet är för {players} spelare.
  The map has {count} hexes to build on.:
    one: Kartan har en hex att bygga på.
    other: Kartan har {count} hexar att bygga på.
  There are {count} companies.:
    one: Det finns ett bolag.
    other: Det finns {count} bolag.
  With {players} players, each starts with {amount}.: Med {players} spelare börjar var och en med {amount}.
  With {players} players, the certificate limit is {limit}.: Med {players} spelare är certifikatgränsen {limit}.
  There are {count} cards, and no private companies.:
    one: Det finns ett kort och inga privatbolag.
    other: Det finns {count} kort och inga privatbolag.
  There are {count} private companies.:
    one: Det finns ett privatbolag.
    other: Det finns {count} privatbolag.
  There are no private companies.: Det finns inga privatbolag.
  They are sold in an open auction as the game starts.: De säljs på öppen auktion när spelet börjar.
  The game starts with an auction by sealed bids.: Spelet börjar med en auktion med slutna bud.
  An auction by sealed bids follows {round}.: Efter {round} följer en auktion med slutna bud.
  "A company's turn goes in this order: {steps}.": "Ett bolags tur går i denna ordning: {steps}."
  "{place}, stop {number}": "{place}, stopp {number}"
  not set by the phase: bestäms inte av fasen
  Only the treasury pays.: Bara kassan betalar.
  open: öppet
  secret: hemligt
  starts at {value}: börjar på {value}
  starts anew with each “{name}”: börjar om för varje ”{name}”
  runs: körning
  as usual: som vanligt
  on the back of: på baksidan av
  neutral stations: neutrala stationer
  later labels: senare märkning
  stubs of track: spårstumpar
  uses {count} of a train's stops: tar {count} av tågets stopp
  deck: lek
  shares: aktier
  A {name}-train costs {price}, and there is no limit to them.:
    Ett {name}-tåg kostar {price}, och antalet är obegränsat.
  A {name}-train costs {price}, and there are {count}.:
    one: Ett {name}-tåg kostar {price}, och det finns bara ett.
    other: Ett {name}-tåg kostar {price}, och det finns {count}.
  What a game's sheet marks with † is assumed here too.: Det som ett spels blad märker med † är antaget även här.
