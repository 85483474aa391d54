# Swedish, model-written: the parts of formulas.
format: 1
texts:
  the players: spelarna
  the companies: bolagen
  the cards: korten
  the hexes: hexarna
  the cities: städerna
  the borders: gränserna
  the company on turn: bolaget som står på tur
  the founded companies in market order: de grundade bolagen i börsordning
  track joins {it} and {other}: spår förbinder {it} och {other}
  no track joins {it} and {other}: inget spår förbinder {it} och {other}
  the phase: fasen
  the round: rundan
  the number of rounds begun ({it}): antalet påbörjade rundor ({it})
  the player with the priority deal: spelaren med förtur
  the next new train: nästa nya tåg
  the trains that the bank sells: tågen som banken säljer
  a move has been made in this turn: något har gjorts under turen
  no move has been made in this turn: inget har gjorts under turen
  the number of purchases in this turn: antalet köp under turen
  the companies bought in this turn: bolagen som köpts under turen
  the sellers of this turn's purchases: säljarna vid turens köp
  the companies sold in this turn: bolagen som sålts under turen
  this turn began with a sale: turen började med en försäljning
  this turn did not begin with a sale: turen inte började med en försäljning
  the number of tiles already laid in this turn: antalet brickor som redan lagts under turen
  the tiles laid in this turn: brickorna som lagts under turen
  the number of stations already placed in this turn: antalet stationer som redan placerats under turen
  the trains bought from the bank in this turn: tågen som köpts av banken under turen
  the trains have run in this turn: tågen har körts under turen
  the trains have not run in this turn: tågen inte har körts under turen
  this turn's routes: turens rutter
  this turn's revenue: turens intäkt
  "{it}'s cash": kontanterna hos {it}
  "{it}'s cards": korten hos {it}
  "{it}'s trains": tågen hos {it}
  "{it} is a player": "{it} är en spelare"
  "{it} is not a player": "{it} inte är en spelare"
  "{it} is a company": "{it} är ett bolag"
  "{it} is not a company": "{it} inte är ett bolag"
  "{it} (if a player)": "{it} (om det är en spelare)"
  "{it} (if a company)": "{it} (om det är ett bolag)"
  "{it}'s holding in {other}": andelen som {it} har i {other}
  the number of {it}'s shares in {other}: antalet aktier som {it} har i {other}
  "{it}'s certificates of {other}": certifikaten som {it} har i {other}
  "{it}'s seat number": platsnumret för {it}
  the player after {it}: spelaren efter {it}
  the players by seat, starting with {it}: spelarna i sittordning, med början hos {it}
  "{it} is bankrupt": "{it} är i konkurs"
  "{it} is not bankrupt": "{it} inte är i konkurs"
  the number of {it}'s certificates: antalet certifikat hos {it}
  the printed certificate limit: den tryckta certifikatgränsen
  "{it} has sold {other} in this round": "{it} har sålt i {other} under rundan"
  "{it} has not sold {other} in this round": "{it} inte har sålt i {other} under rundan"
  "{it}'s president": ordföranden i {it}
  "{it}'s share price": kursen för {it}
  "{it}'s par price": startkursen för {it}
  the market zones of {it}: börszonerna för {it}
  "{it}'s number of shares": antalet aktier i {it}
  "{it} has been founded": "{it} har grundats"
  "{it} has not been founded": "{it} inte har grundats"
  "{it} has floated": "{it} har startat"
  "{it} has not floated": "{it} inte har startat"
  "{it} has operated": "{it} har haft en tur"
  "{it} has not operated": "{it} inte har haft någon tur"
  "{it} has a route": "{it} har en rutt"
  "{it} has no route": "{it} saknar rutt"
  "{it}'s home hex": hemhexen för {it}
  "{it}'s stations": stationerna som tillhör {it}
  the number of {it}'s unplaced stations: antalet stationer som {it} har kvar
  the printed cost of {it}'s next station: det tryckta priset på nästa station för {it}
  "{it}'s marks": märkningarna på {it}
  "{it}'s owner": ägaren till {it}
  "{it} has an owner": "{it} har en ägare"
  "{it} has no owner": "{it} saknar ägare"
  the player in control of {it}: spelaren som styr över {it}
  "{it}'s face value": det nominella värdet på {it}
  "{it}'s printed income": den tryckta inkomsten på {it}
  "{it}'s company": bolaget bakom {it}
  "{it}'s holder": innehavaren av {it}
  "{it}'s percentage": procentsatsen på {it}
  "{it} is the president's": "{it} är ordförandens"
  "{it} is not the president's": "{it} inte är ordförandens"
  "{it}'s number of stops": antalet stopp för {it}
  the price of {it} with {other} traded in: priset på {it} med {other} i inbyte
  the number of phases before {it}: antalet faser före {it}
  the printed train limit of {it}: den tryckta tåggränsen i {it}
  the number of operating rounds of {it}: antalet driftrundor i {it}
  the tile colors of {it}: brickfärgerna i {it}
  the tile on {it}: brickan på {it}
  "{it}'s color": färgen på {it}
  the printed cost of {it}: den tryckta kostnaden för {it}
  "{it}'s terrain": terrängen i {it}
  "{it} has track": "{it} har spår"
  "{it} has no track": "{it} saknar spår"
  the cities on {it}: städerna på {it}
  the companies with a station on {it}: bolagen med en station i {it}
  the number of cities on {it}: antalet städer på {it}
  the number of towns on {it}: antalet småorter på {it}
  the two hexes of {it}: de två hexarna vid {it}
  "{it} is a dead end": "{it} är en återvändsgränd"
  "{it} is not a dead end": "{it} inte är en återvändsgränd"
  "{it}'s hex": hexen med {it}
  the number of {it}'s station spaces: antalet stationsplatser i {it}
  a train of {it} can run to {other}: "något tåg hos {it} kan köra till {other}"
  no train of {it} can run to {other}: "inget tåg hos {it} kan köra till {other}"
  the stops that {other} reaches from {it}: stoppen som {other} når från {it}
  "{it}'s printed value": det tryckta värdet på {it}
  "{it}'s train": tåget på {it}
  "{it}'s stops": stoppen på {it}
  "{it}'s hexes": hexarna på {it}
  "{it}'s revenue": intäkten från {it}
  the floated companies: de startade bolagen
  the floated companies in market order: de startade bolagen i börsordning
  the cards that have an owner: korten som har en ägare
  the cards in the deck: korten i leken
  a share of {other} from {it}: en aktie i {other} från {it}
  the hexes with a city: hexarna med en stad
  the number of stations on {it}: antalet stationer i {it}
  "{it}'s first stop": första stoppet på {it}
  "{it}'s last stop": sista stoppet på {it}
  the company: bolaget
  the number of stock rounds begun: antalet påbörjade aktierundor
  the number of operating rounds begun: antalet påbörjade driftrundor
  it is the first stock round: det är första aktierundan
  it is not the first stock round: det inte är första aktierundan
  the first stock round is over: första aktierundan är över
  the first stock round is not over: första aktierundan inte är över
  the company pays a dividend: bolaget delar ut
  the company pays no dividend: bolaget inte delar ut något
  the company pays out in full: bolaget delar ut allt
  the company does not pay out in full: bolaget inte delar ut allt
  "{it} has a city": "{it} har en stad"
  "{it} has no city": "{it} saknar stad"
  "{it} has a town": "{it} har en småort"
  "{it} has no town": "{it} saknar småort"
  "{it} has no tile": "{it} saknar bricka"
  "{it} has a tile": "{it} har en bricka"
  "{it} has a train": "{it} har ett tåg"
  "{it} has no train": "{it} saknar tåg"
  no tile has been laid in this turn: ingen bricka har lagts under turen
  a tile has been laid in this turn: en bricka har lagts under turen
  it is the turn's second tile: det är turens andra bricka
  it is not the turn's second tile: det inte är turens andra bricka
  the share is a new one: aktien är ny
  the share is from the pool: aktien kommer ur poolen
  "{it} includes {other}": "{it} omfattar {other}"
  "{it} does not include {other}": "{it} inte omfattar {other}"
  "{it} is marked “{other}”": "{it} har märkningen ”{other}”"
  "{it} is not marked “{other}”": "{it} saknar märkningen ”{other}”"
  "{it}'s terrain includes {other}": "{it} har terrängen {other}"
  "{it}'s terrain does not include {other}": "{it} saknar terrängen {other}"
  "{other} has a station on {it}": "{other} har en station i {it}"
  "{other} has no station on {it}": "{other} saknar station i {it}"
  there is no such thing as {it}: "{it} saknas"
  there is such a thing as {it}: "{it} finns"
  the one who uses it: användaren
  the amount: beloppet
  the price: priset
  the bid: budet
  the old price: den gamla kursen
  the revenue: intäkten
  the payout: utdelningen
  the percentage: procentsatsen
  the number of shares: antalet aktier
  the round's number: rundans nummer
  the rotation: vridningen
  the payer: betalaren
  the receiver: mottagaren
  the previous owner: den förra ägaren
  the new owner: den nya ägaren
  the previous president: den förra ordföranden
  the train traded in: inbyteståget
  the city: staden
  the routes: rutterna
  the step: steget
  the reason: skälet
  the action: handlingen
  the ending: slutvillkoret
  the sale raises money for a train: försäljningen ska betala ett tåg
  the sale does not raise money for a train: försäljningen inte ska betala ett tåg
  the sale changes the president: försäljningen byter ordförande
  the sale does not change the president: försäljningen inte byter ordförande
  the hex had no track: hexen saknade spår
  the hex had track: hexen hade spår
  the player: spelaren
  that player: den spelaren
  that company: det bolaget
  the holder: innehavaren
  that holder: den innehavaren
  the card: kortet
  that card: det kortet
  the share: aktien
  that share: den aktien
  the train: tåget
  that train: det tåget
  that phase: den fasen
  the hex: hexen
  that hex: den hexen
  the tile: brickan
  that tile: den brickan
  the stop: stoppet
  that stop: det stoppet
  the border: gränsen
  that border: den gränsen
  the route: rutten
  that route: den rutten
  that round: den rundan
  the number: talet
  that number: det talet
  the choice: valet
  that choice: det valet
  the bank: banken
  the initial offering: nyemissionen
  the pool: poolen
  the train supply: tågförrådet
  the deck: leken
  the box: lådan
  a city: en stad
  a town: en småort
  an off-board: ett ytterområde
  a stock round: en aktierunda
  an operating round: en driftrunda
  "{first} is {second}": "{first} är {second}"
  "{first} is not {second}": "{first} inte är {second}"
  "{first} is less than {second}": "{first} är mindre än {second}"
  "{first} is at most {second}": "{first} är högst {second}"
  "{first} is more than {second}": "{first} är mer än {second}"
  "{first} is at least {second}": "{first} är minst {second}"
  half of {x} (rounded up): hälften av {x} (avrundat uppåt)
  half of {x} (rounded down): hälften av {x} (avrundat nedåt)
  half of {x}: hälften av {x}
  twice {x}: två gånger {x}
  "{x} (rounded up)": "{x} (avrundat uppåt)"
  "{x} (rounded down)": "{x} (avrundat nedåt)"
  minus {x}: minus {x}
  "{x} (but not less than nothing)": "{x} (dock lägst noll)"
  the number of {items}: antalet av {items}
  the total of {items}: summan av {items}
  the lowest of {items}: det lägsta av {items}
  the highest of {items}: det högsta av {items}
  the size of {items}: storleken på {items}
  one of {items}: någon av {items}
  "{cases}; otherwise {rest}": "{cases}; annars {rest}"
  "{x} (rounded down to a multiple of {step})": "{x} (avrundat nedåt till en multipel av {step})"
  "{items} (only where {test})": "{items} (bara där {test})"
  in order of {key}, lowest first: efter {key}, lägst först
  the {name}: "{name}"
  "{it}'s {name}": "{name} för {it}"
  "{it}'s price is not in {zones}": kursen för {it} inte ligger i {zones}
  it is phase {phases}: det är fas {phases}
  whether {condition}: huruvida {condition}
  "this many rows: {number}": "så här många rader: {number}"
  "this many cells right (left if negative): {number}": "så här många rutor åt höger (åt vänster om negativt): {number}"
  "{amounts} for {shares} shares": "{amounts} för {shares} aktier"
  the remainder of {first} ÷ {second}: resten av {first} ÷ {second}
  "{x} (rounded up to a multiple of {step})": "{x} (avrundat uppåt till en multipel av {step})"
  the total over {items} of {result}: summan över {items} av {result}
  in order of {key}, highest first: efter {key}, högst först
  "{name} (for {things})": "{name} (för {things})"
  number of uses: antalet användningar
  "{name} on the back": "{name} på baksidan"
  "{it}'s price is in {zones}": kursen för {it} ligger i {zones}
  the number of players is {players}: antalet spelare är {players}
  it is phase {phase} or later: det är fas {phase} eller senare
  nobody: ingen
  the total {label} on {items}, counting the side that is up:
    sammanlagt {label} på {items}, räknat på sidan som ligger upp
  "{result} for each of {items}": "{result} för var och en av {items}"
  the first of {items}: den första av {items}
  the last of {items}: den sista av {items}
  number {place} of {items}: nummer {place} av {items}
  each from {first} to below {last} in steps of {step}: vart och ett från {first} till under {last} i steg om {step}
  "“{name}” holds": "”{name}” gäller"
  "“{name}” does not hold": "”{name}” inte gäller"
  "{it} is {name}": "{it} är {name}"
  "{it} is not {name}": "{it} inte är {name}"
  always: alltid
  never: aldrig
  "{test}, for each of {items}": "{test}, för var och en av {items}"
  "{amount} with {players} players": "{amount} med {players} spelare"
  "{test}, for at least one of {items}": "{test}, för minst en av {items}"
  each of {items}: var och en av {items}
  "{amount} in phase {phases}": "{amount} i fas {phases}"
  "{amount} for a {trains}-train": "{amount} för tåg {trains}"
  the zone “{name}”: zonen ”{name}”
  "{count} rows":
    one: en rad
    other: "{count} rader"
  "{count} cells right":
    one: en ruta åt höger
    other: "{count} rutor åt höger"
  "{count} cells left":
    one: en ruta åt vänster
    other: "{count} rutor åt vänster"
  no cells: noll rutor
  a {name}-train: ett {name}-tåg
  tile {name}: bricka {name}
  phase {name}: fas {name}
  an amount that changes in play: ett belopp som ändras under spelet
  the highest price in {other} that is not above {it}: den högsta kursen i {other} som inte överstiger {it}
  the step under way: det pågående steget
  the endings that have been set off: de utlösta slutvillkoren
  the usual size of the bank: bankens vanliga storlek
  a recorded game is being replayed: ett sparat parti spelas upp
  no recorded game is being replayed: inget sparat parti spelas upp
  the one on turn: den som står på tur
  those who have yet to take their turn: de som ännu inte har haft sin tur
  the last sale was by the president: det var ordföranden som sålde senast
  the last sale was not by the president: det inte var ordföranden som sålde senast
  the hexes built on in this turn: hexarna som bebyggts under turen
  the number of upgrades in this turn: antalet uppgraderingar under turen
  "{it} has closed": "{it} har stängt"
  "{it} has not closed": "{it} inte har stängt"
  the number of market rows above {it}: antalet börsrader ovanför {it}
  the number of market cells left of {it}: antalet börsrutor till vänster om {it}
  "{it}'s share price after a move of {other} right and {third} up":
    kursen för {it} efter en flytt {other} åt höger och {third} upp
  the stops that {it} reaches: stoppen som {it} når
  "{it} reaches {other}": "{it} når {other}"
  "{it} does not reach {other}": "{it} inte når {other}"
  the cards left in {it}: korten som är kvar i {it}
  the discards of {it}: de slängda korten ur {it}
  "{it}'s deck": leken som {it} hör till
  "{it}'s serial number": löpnumret på {it}
  the printed number of copies of {it}: det tryckta antalet av {it}
  the number of unsold copies of {it}: antalet osålda av {it}
  the front side of {it}: framsidan av {it}
  "{it}'s label": beteckningen på {it}
  "{it}'s neighbors": grannarna till {it}
  the distance in hexes from {it} to {other}: avståndet i hexar från {it} till {other}
  the distance along the track from {it} to the nearest station of {other}:
    avståndet längs spåret från {it} till närmaste station för {other}
  the tiles in the supply that fit on {it}: brickorna i förrådet som passar på {it}
  the number of sides of {it} with track: antalet sidor med spår på {it}
  the number of empty spaces in {it}: antalet tomma platser i {it}
  "{it} has a space that {other} may take": "{it} har en plats som {other} får ta"
  "{it} has no space that {other} may take": "{it} saknar en plats som {other} får ta"
  the price of the cheapest train: priset på det billigaste tåget
  the number of rows above the cell: antalet rader ovanför rutan
  the number of cells to its left: antalet rutor till vänster om rutan
  the deck “{name}”: leken ”{name}”
  "{items} in reverse order": "{items} i omvänd ordning"
  "{items}, without the first": "{items}, utom den första"
  "{items}, up to number {count}": "{items}, till och med nummer {count}"
  "{items} (first number: {first}, last: {last})": "{items} (första nummer: {first}, sista: {last})"
  the stops that {it} is paid for: stoppen som {it} får betalt för
  "{it} is paid for a stop on {other}": "{it} får betalt för ett stopp i {other}"
  "{it} is paid for no stop on {other}": "{it} inte får betalt för något stopp i {other}"
  "{amount} for each share beyond {count}": "{amount} för varje aktie utöver {count}"
  each copy of {other} that {it} has: varje exemplar av {other} hos {it}
  not at all: ingenstans
  for at least one of {items}, {test}: det för minst en av {items} gäller att {test}
  for each of {items}, {test}: det för var och en av {items} gäller att {test}
  "{factor} times {x}": "{factor} gånger {x}"
  no upgrade has been made in this turn: ingen uppgradering har gjorts under turen
  an upgrade has been made in this turn: en uppgradering har gjorts under turen
  this card: det här kortet
  the assigned company: det tilldelade bolaget
  "{thing} noted on this card": "{thing} som noterats på det här kortet"
  "{it} (or, if there is none, {other})": "{it} (eller, om det saknas, {other})"
  this turn's dividend is settled: turens utdelning är avgjord
  this turn's dividend is not settled: turens utdelning inte är avgjord
  "{result}, taking the lowest among {items}": "{result}, med det lägsta bland {items}"
  "{result}, taking the highest among {items}": "{result}, med det högsta bland {items}"
  the highest face value of {it}: det högsta nominella värdet bland {it}
  the lowest face value of {it}: det lägsta nominella värdet bland {it}
  the hexes that track leads to from {it}: hexarna dit spår leder från {it}
  "{name} for {things}": "{name} avseende {things}"
  "{it} is under the certificate limit": "{it} ligger under certifikatgränsen"
  "{it} is not under the certificate limit": "{it} inte ligger under certifikatgränsen"
  "{it} has exactly {things}": "{it} har exakt {things}"
  "{it} has fewer than {things}": "{it} har färre än {things}"
  "{it} has at most {things}": "{it} har högst {things}"
  "{it} has more than {things}": "{it} har fler än {things}"
  "{it} has at least {things}": "{it} har minst {things}"
  "{it} has no stop": "{it} saknar stopp"
  "{it} has no card": "{it} saknar kort"
  "{it} has no station": "{it} saknar station"
  "{it} has no certificate": "{it} saknar certifikat"
  "{count} stops":
    one: ett stopp
    other: "{count} stopp"
  "{count} trains":
    one: ett tåg
    other: "{count} tåg"
  "{count} cards":
    one: ett kort
    other: "{count} kort"
  "{count} stations":
    one: en station
    other: "{count} stationer"
  "{count} certificates":
    one: ett certifikat
    other: "{count} certifikat"
  two thirds of {x}: två tredjedelar av {x}
  "{x} (but at most {bound})": "{x} (men högst {bound})"
  "{x} (but at least {bound})": "{x} (men minst {bound})"
  the price {cells} of {it}'s share price: kursen {cells} från kursen för {it}
  the ending “{other}” has been set off: slutet ”{other}” har utlösts
  the ending “{other}” has not been set off: slutet ”{other}” inte har utlösts
  "{it} is empty": "{it} saknar stationer"
  "{it} is not empty": "{it} har en station"
