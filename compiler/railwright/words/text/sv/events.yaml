# Swedish, model-written: moves and events.
format: 1
texts:
  "{by} passes.": "{by} passar."
  "{by} founds {company} at {price}, paying {cost}.": "{by} grundar {company} till kursen {price} och betalar {cost}."
  "{by} founds {company} at {price}.": "{by} grundar {company} till kursen {price}."
  "{by} runs its trains.": "{by} kör sina tåg."
  "{by} pays out {amount}.": "{by} delar ut {amount}."
  "{by} pays out.": "{by} delar ut."
  "{by} withholds.": "{by} håller inne intäkten."
  "{by} discards a {train}-train.": "{by} lämnar ett {train}-tåg."
  "{by} cannot pay for a train.": "{by} kan inte betala ett tåg."
  "{by} bids {price} for {card}.": "{by} bjuder {price} på {card}."
  "{by} makes a sealed bid.": "{by} lägger ett slutet bud."
  "{by} bids {price}.": "{by} bjuder {price}."
  "{by} chooses {choice}.": "{by} väljer {choice}."
  "{by} makes a secret choice.": "{by} gör ett hemligt val."
  "A secret draw is made.": "En hemlig dragning görs."
  "Drawn: {outcome}.": "Draget: {outcome}."
  the game starts: spelet börjar
  a round starts: en runda börjar
  a round ends: en runda slutar
  a company starts its turn: ett bolag börjar sin tur
  a company ends its turn: ett bolag avslutar sin tur
  a phase starts: en fas börjar
  Phase {phase} begins.: Fas {phase} börjar.
  money changes hands: pengar byter ägare
  "{payer} pays {amount} to {payee}.": "{payer} betalar {amount} till {payee}."
  the bank runs out of money: bankens pengar tar slut
  The bank has run out of money.: Bankens pengar är slut.
  a card changes hands: ett kort byter ägare
  "{card} goes to {target}.": "{card} går till {target}."
  a card closes: ett kort stänger
  "{card} closes.": "{card} stänger."
  a card is sold at auction: ett kort säljs på auktion
  "{player} wins {card} for {price}.": "{player} vinner {card} för {price}."
  a sealed bid is opened: ett slutet bud öppnas
  "{player} bid {price} for {card}.": "{player} bjöd {price} på {card}."
  all pass after the first private company is sold: alla passar efter att det första privatbolaget har sålts
  Everybody has passed.: Alla har passat.
  a company is founded: ett bolag grundas
  "{company} starts at {price}.": "{company} börjar på {price}."
  a company floats: ett bolag startar
  "{company} floats.": "{company} startar."
  shares change hands: aktier byter ägare
  "{percent} of {company} goes from {source} to {target}.": "{percent} av {company} går från {source} till {target}."
  a player sells shares: en spelare säljer aktier
  "{player} sells shares of {company} at {price}.": "{player} säljer aktier i {company} till {price}."
  a company sells its own shares: ett bolag säljer egna aktier
  "{company} issues shares at {price}.": "{company} säljer egna aktier till {price}."
  a company gets a new president: ett bolag får ny ordförande
  "{player} becomes president of {company}.": "{player} blir ordförande i {company}."
  a share price moves: en kurs flyttas
  The price of {company} goes from {old_price} to {price}.: Kursen för {company} går från {old_price} till {price}.
  a tile is laid: en bricka läggs
  Tile {tile} is laid on {hex}.: Bricka {tile} läggs på {hex}.
  track is joined over a border: spår förbinds över en gräns
  a dead end is opened: en återvändsgränd öppnas
  The dead end {border} is opened.: Återvändsgränden {border} öppnas.
  a station is placed: en station placeras
  "{company} places a station in {city}.": "{company} placerar en station i {city}."
  a station is taken off: en station tas bort
  The station of {company} is lifted from {city}.: Stationen som {company} har i {city} tas bort.
  a company has run its trains: ett bolag har kört sina tåg
  "{company} runs for {revenue}.": "{company} kör in {revenue}."
  a company has paid out or withheld: ett bolag har delat ut eller hållit inne
  a train changes hands: ett tåg byter ägare
  A {train}-train goes from {source} to {target}.: Ett {train}-tåg går från {source} till {target}.
  a train rusts: ett tåg rostar
  A {train}-train of {source} rusts.: Ett {train}-tåg hos {source} rostar.
  an action is used: en handling används
  a player goes bankrupt: en spelare går i konkurs
  "{player} is bankrupt.": "{player} är i konkurs."
  the end of the game is set off: spelets slut utlöses
  The end is near.: Slutet är nära.
  "{count} shares":
    one: "{count} aktie"
    other: "{count} aktier"
  a company closes: ett bolag stänger
  "{company} closes.": "{company} stänger."
  a tile is taken off the map: en bricka tas bort från kartan
  Tile {tile} is taken off {hex}.: Bricka {tile} tas bort från {hex}.
  a station that a rule gives cannot be placed: en station som en regel ger inte kan placeras
  "{company} cannot get a station in {city}.": "{company} kan inte få en station i {city}."
  the game is about to be scored: spelet ska poängräknas
  The game is scored.: Spelet poängräknas.
  a payer spends more than its cash: en betalare ger ut mer än sina kontanter
  "{payer} is {amount} short.": "{payer} saknar {amount}."
