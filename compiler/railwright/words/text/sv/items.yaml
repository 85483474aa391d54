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
