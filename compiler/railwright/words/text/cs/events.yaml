# Czech, model-written: moves and events.
format: 1
texts:
  "{by} passes.": "{by} pasuje."
  "{by} founds {company} at {price}, paying {cost}.":
    "{by} zakládá společnost {company} s emisní cenou {price} a platí {cost}."
  "{by} founds {company} at {price}.": "{by} zakládá společnost {company} s emisní cenou {price}."
  "{by} runs its trains.": "{by} jede s vlaky."
  "{by} pays out {amount}.": "{by} vyplácí {amount}."
  "{by} pays out.": "{by} vyplácí."
  "{by} withholds.": "{by} zadržuje příjem."
  "{by} discards a {train}-train.": "{by} odkládá vlak {train}."
  "{by} cannot pay for a train.": "{by} nemá na vlak."
  "{by} bids {price} for {card}.": "{by} nabízí {price} za kartu {card}."
  "{by} makes a sealed bid.": "{by} podává tajnou nabídku."
  "{by} bids {price}.": "{by} nabízí {price}."
  "{by} chooses {choice}.": "{by} volí: {choice}."
  "{by} makes a secret choice.": "{by} volí tajně."
  "A secret draw is made.": "Proběhne tajné losování."
  "Drawn: {outcome}.": "Vylosováno: {outcome}."
  the game starts: začne hra
  a round starts: začne kolo
  a round ends: skončí kolo
  a company starts its turn: společnost zahájí tah
  a company ends its turn: společnost ukončí tah
  a phase starts: začne fáze
  Phase {phase} begins.: Začíná fáze {phase}.
  money changes hands: proběhne platba
  "{payer} pays {amount} to {payee}.": "{payer} platí {amount}, příjemcem je {payee}."
  the bank runs out of money: bance dojdou peníze
  The bank has run out of money.: Bance došly peníze.
  a card changes hands: karta změní vlastníka
  "{card} goes to {target}.": Kartu {card} získává {target}.
  a card closes: dojde k zavření karty
  "{card} closes.": Karta {card} se zavírá.
  a card is sold at auction: někdo vydraží kartu
  "{player} wins {card} for {price}.": "{player} získává v dražbě kartu {card} za {price}."
  a sealed bid is opened: dojde k odhalení tajné nabídky
  "{player} bid {price} for {card}.": "{player} nabízí za kartu {card} {price}."
  all pass after the first private company is sold: po prodeji první soukromé společnosti všichni pasují
  Everybody has passed.: Všichni pasovali.
  a company is founded: někdo založí společnost
  "{company} starts at {price}.": "{company} začíná na ceně {price}."
  a company floats: dojde ke spuštění společnosti
  "{company} floats.": Společnost {company} je spuštěna.
  shares change hands: akcie změní vlastníka
  "{percent} of {company} goes from {source} to {target}.":
    "{percent} společnosti {company} získává {target} (dosud {source})."
  a player sells shares: hráč prodá akcie
  "{player} sells shares of {company} at {price}.": "{player} prodává akcie společnosti {company} po {price}."
  a company sells its own shares: společnost prodá vlastní akcie
  "{company} issues shares at {price}.": "{company} prodává vlastní akcie po {price}."
  a company gets a new president: společnost získá nového prezidenta
  "{player} becomes president of {company}.": "{player} se stává prezidentem společnosti {company}."
  a share price moves: dojde k posunu ceny akcie
  The price of {company} goes from {old_price} to {price}.: Cena společnosti {company} jde z {old_price} na {price}.
  a tile is laid: někdo položí dílek
  Tile {tile} is laid on {hex}.: Na hex {hex} přibývá dílek {tile}.
  track is joined over a border: vznikne spojení přes hranici
  a dead end is opened: někdo otevře slepou uličku
  The dead end {border} is opened.: Slepá ulička {border} se otevírá.
  a station is placed: někdo postaví stanici
  "{company} places a station in {city}.": "{company} staví stanici ve městě {city}."
  a station is taken off: stanice zmizí z mapy
  The station of {company} is lifted from {city}.: Stanice společnosti {company} mizí z města {city}.
  a company has run its trains: společnost dojede s vlaky
  "{company} runs for {revenue}.": "{company} jede a vydělává {revenue}."
  a company has paid out or withheld: společnost vyplatí nebo zadrží
  a train changes hands: vlak změní vlastníka
  A {train}-train goes from {source} to {target}.: Vlak {train} získává {target} (dosud {source}).
  a train rusts: zrezaví vlak
  A {train}-train of {source} rusts.: "Zrezavěl vlak {train} (vlastník: {source})."
  an action is used: někdo použije akci
  a player goes bankrupt: hráč zbankrotuje
  "{player} is bankrupt.": "{player} je v bankrotu."
  the end of the game is set off: něco spustí konec hry
  The end is near.: Blíží se konec hry.
  "{count} shares":
    one: "{count} akcii"
    few: "{count} akcie"
    other: "{count} akcií"
  a company closes: dojde k zavření společnosti
  "{company} closes.": Společnost {company} se zavírá.
  a tile is taken off the map: dílek zmizí z mapy
  Tile {tile} is taken off {hex}.: Z hexu {hex} mizí dílek {tile}.
  a station that a rule gives cannot be placed: nelze postavit stanici, kterou dává některé pravidlo
  "{company} cannot get a station in {city}.": "{company} nemůže dostat stanici ve městě {city}."
  the game is about to be scored: hra se má vyhodnotit
  The game is scored.: Hra se vyhodnocuje.
  a payer spends more than its cash: plátce utratí víc, než má
  "{payer} is {amount} short.": "Chybí {amount} (plátce: {payer})."
