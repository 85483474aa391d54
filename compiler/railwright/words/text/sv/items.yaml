# Swedish, model-written: effects and the other items of flows.
format: 1
texts:
  It may be passed.: Man får passa.
  It may not be passed.: Man får inte passa.
  Nothing is paid.: Det kostar ingenting.
  It comes on top of what the turn allows.: Det sker utöver vad turen tillåter.
  No track need reach there.: Inget spår behöver nå dit.
  The space is not kept for it.: Platsen hålls inte reserverad.
  Only the highest bid on a private company ties up cash.: Bara det högsta budet på ett privatbolag binder pengar.
  "{payer} pays {payee} {amount}.": "{payer} betalar {amount} till {payee}."
  "{to} gets {items}.": "{to} får {items}."
  This closes {items}.: Då stänger {items}.
  All that has happened to {items} is undone.: Allt som har hänt med {items} återställs.
  "{company}'s share price moves {moves}.": Kursen för {company} går {moves}.
  "{company}'s certificates become {percents}, the first being the president's.":
    Certifikaten i {company} blir {percents}, och det första är ordförandens.
  "{company} gets a station on {city} for nothing, if there is room.":
    "{company} får gratis en station i {city}, om det finns plats."
  "{company}'s station is taken off {hex}.": Stationen som {company} har på {hex} tas bort.
  "{tile} is laid on {hex} for nothing, if it fits.": "{tile} läggs gratis på {hex}, om den passar."
  "{border} is opened for good.": "{border} öppnas för gott."
  The game goes forward to {phase}.: Spelet går vidare till {phase}.
  "{player} takes the priority deal.": "{player} får förturen."
  This sets off the end of the game.: Det utlöser spelets slut.
  This is for {value}.: Det gäller {value}.
  "The most times that this may be done: {value}.": "Högsta antal gånger: {value}."
  It is allowed only if {value}.: Det är tillåtet bara om {value}.
  It must be on {value}.: Det måste ske på {value}.
  It must be {value}.: Det måste vara {value}.
  The order of turns is {value}.: Turordningen är {value}.
  "{value} is on sale.": "{value} är till salu."
  On sale are {value}.: Till salu är {value}.
  The bidders are {value}.: Budgivare är {value}.
  The least bid is {value}.: Lägsta bud är {value}.
  The least raise is {value}.: Minsta höjning är {value}.
  Bids go up in steps of {value}.: Buden höjs i steg om {value}.
  If all pass, the first price falls by {value}.: Om alla passar sjunker det första priset med {value}.
  It is taken from {value}.: Det tas från {value}.
  "It is turned clockwise by this many sides: {value}.": "Den vrids medurs så här många sidor: {value}."
  "{by} founds a company.": "{by} grundar ett bolag."
  "{by} buys a share.": "{by} köper en aktie."
  "{by} sells shares.": "{by} säljer aktier."
  "{by} sells its own shares to the pool.": "{by} säljer egna aktier till poolen."
  "{by} places the home station, if it is not on the map.": "{by} placerar hemstationen, om den inte står på kartan."
  "{by} lays a tile.": "{by} lägger en bricka."
  "{by} places a station.": "{by} placerar en station."
  "{by} pays out or withholds.": "{by} delar ut eller håller inne."
  "{by} buys a train.": "{by} köper ett tåg."
  "{lot} is sold by sealed bid.": "{lot} säljs med slutna bud."
  The private companies are auctioned.: Privatbolagen auktioneras ut.
  Each newly floated company places its home station, for nothing.:
    Varje nystartat bolag placerar sin hemstation, gratis.
  Each player is dealt one private company at random, and pays its face value.:
    Varje spelare får ett slumpat privatbolag och betalar dess nominella värde.
  "Draw {count} of {items} at random: these are {name}.": "Dra slumpvis {count} av {items}: de är {name}."
  "{reason}: for each company, a player pays the bank {amount}.":
    "{reason}: för varje bolag betalar en spelare {amount} till banken."
  "{reason}: each player pays the bank {amount}.": "{reason}: varje spelare betalar {amount} till banken."
  Cards pay their income.: Korten betalar sin inkomst.
  Each sold-out company rises {rows}.: Varje slutsålt bolag stiger {rows}.
  "Deal each player random cards, for nothing: {count}.": "Dela gratis ut slumpade kort till varje spelare: {count}."
  All cards come back from the players.: Spelarna lämnar tillbaka alla kort.
  Private companies pay their income.: Privatbolagen betalar sin inkomst.
  Each sold-out company rises one row.: Varje slutsålt bolag stiger en rad.
  All cards come back from the players, and count as unused again.:
    Spelarna lämnar tillbaka alla kort, och de räknas som oanvända igen.
  "This is repeated until the game ends:": "Detta upprepas tills spelet är slut:"
  This takes {items} out of the game.: Då tas {items} ur spelet.
  This returns {items} to the deck.: Då läggs {items} tillbaka i leken.
  up {rows}: upp {rows}
  down {rows}: ned {rows}
  "Draw this many of {items} at random: {count}.": "Dra slumpvis så här många av {items}: {count}."
  Draw {choice} at random.: Dra slumpvis {choice}.
  It is kept secret.: Det hålls hemligt.
  "Play this: {round}.": "Spela detta: {round}."
  "For each of {items}:": "För var och en av {items}:"
  "Each of {items} takes a turn:": "Vart och ett av {items} har en tur:"
  "This is repeated ({times}):": "Detta upprepas ({times}):"
  "In this step only: {rule}": "Bara i detta steg: {rule}"
  Note that {fact}: Notera att {fact}
  "{name} is increased by {amount}": "{name} ökar med {amount}"
  Note {amount} as {name}: Notera {amount} som {name}
  "Note this number: {amount}.": "Notera detta tal: {amount}."
  the cards drawn: de dragna korten
  what was drawn: det som drogs
  The tile on {hex} goes back to the supply.: Brickan på {hex} går tillbaka till förrådet.
  "{company}'s share price is set to {price}.": Kursen för {company} sätts till {price}.
  "{company} floats at once.": "{company} startar genast."
  This closes {items}, with all that is left there.: Då stänger {items}, med allt som finns kvar där.
  "{company} closes, and may be founded again.": "{company} stänger och kan grundas på nytt."
  This rusts every copy of {items}.: Då rostar varje exemplar av {items}.
  The train supply gains {train}.: Tågförrådet utökas med {train}.
  This calls off the end of the game ({ending}).: Spelets slut ställs in ({ending}).
  "{holder}'s turn ends at once.": Turen för {holder} slutar genast.
  The next turn goes to the player after {player}.: Nästa tur går till spelaren efter {player}.
  "{player} is bankrupt, and takes no more turns.": "{player} går i konkurs och får inga fler turer."
  "{company}'s station in {city} goes back to its charter.":
    Stationen som {company} har i {city} går tillbaka till bolagsarket.
  "{company} gets one more station to place.": "{company} får ytterligare en station att placera."
  "{company} loses its next unplaced station.": "{company} förlorar sin nästa oplacerade station."
  A neutral token, which blocks nobody, fills a space in {city}.:
    En neutral markör, som inte spärrar någon, fyller en plats i {city}.
  A neutral token is taken out of {city}.: En neutral markör tas bort från {city}.
  A space in {city} is kept free.: En plats i {city} reserveras.
  A kept space on {hex} is given up.: En reserverad plats på {hex} släpps.
  Its price is {value}.: Priset är {value}.
  "If all pass, these get cheaper too: {value}.": "Om alla passar blir också dessa billigare: {value}."
  Each certificate stays with its holder, and the new ones go to the initial offering.:
    Varje certifikat stannar hos sin ägare, och de nya går till nyemissionen.
  Any empty space will do.: Vilken tom plats som helst duger.
  It takes no space, and blocks nobody.: Den tar ingen plats och spärrar ingen.
  The phase need not allow its color.: Fasen behöver inte tillåta färgen.
  Where there is only one way, it must be taken.: Finns bara ett sätt måste det väljas.
  Trains run the best routes.: Tågen kör de bästa rutterna.
  Nothing more happens.: Inget mer händer.
  "This is repeated for as long as {test}:": "Detta upprepas så länge {test}:"
  "Turns go round {items}, until all pass in a row:": "Turen går runt bland {items}, tills alla passar i följd:"
  "Turns go round {items}, until {test}:": "Turen går runt bland {items}, tills {test}:"
  "One turn each for {items}:": "En tur var för {items}:"
  "{by} names an amount from {least} to {most}.": "{by} anger ett belopp från {least} till {most}."
  "These may be mixed in any order: {steps}.": "Dessa får blandas i valfri ordning: {steps}."
  "Only these get cheaper: {value}.": "Bara dessa blir billigare: {value}."
  It is assigned to the company on turn.: Det tilldelas bolaget som står på tur.
  "{name} no longer counts": "{name} gäller inte längre"
  Note {amount} on {it}: Notera {amount} på {it}
  More follows, which is too long to print.: Mer följer, som är för långt för att skrivas ut.
  The price of each sold-out company moves {cells}.: Kursen för varje slutsålt bolag går {cells}.
