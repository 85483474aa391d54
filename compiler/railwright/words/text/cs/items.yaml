# Czech, model-written: effects and the other items of flows.
format: 1
texts:
  It may be passed.: Lze pasovat.
  It may not be passed.: Pasovat nelze.
  Nothing is paid.: Nic se neplatí.
  It comes on top of what the turn allows.: Je to navíc k tomu, co tah dovoluje.
  No track need reach there.: Nemusí tam vést koleje.
  The space is not kept for it.: Místo pro ni nezůstává vyhrazeno.
  Only the highest bid on a private company ties up cash.:
    Peníze váže jen nejvyšší nabídka na danou soukromou společnost.
  "{payer} pays {payee} {amount}.": "{payee} dostane od {payer:of} částku ve výši {amount:of}."
  "{to} gets {items}.": "Do vlastnictví {to:of} přechází {items}."
  This closes {items}.: "Zavírá se: {items}."
  All that has happened to {items} is undone.: "Obnoví se výchozí stav {items:of}."
  "{company}'s share price moves {moves}.": "Cena akcie {company:of} se posune {moves}."
  "{company}'s certificates become {percents}, the first being the president's.":
    "Akcie {company:of} se nově dělí na {percents}; první z nich je prezidentská akcie."
  "{company} gets a station on {city} for nothing, if there is room.":
    "{company} dostane zdarma stanici uvnitř {city:of}, je-li tam místo."
  "{company}'s station is taken off {hex}.": "Stanice {company:of} se odebere z {hex:of}."
  "{tile} is laid on {hex} for nothing, if it fits.": "{tile} se zdarma položí na {hex}, pokud tam pasuje."
  "{border} is opened for good.": "{border} se natrvalo otevře."
  The game goes forward to {phase}.: "Hra postoupí do {phase:of}."
  "{player} takes the priority deal.": "{player} získá právo prvního tahu."
  This sets off the end of the game.: Tím se spustí konec hry.
  This is for {value}.: "Týká se to {value:of}."
  "The most times that this may be done: {value}.": "Nejvyšší počet opakování: {value}."
  It is allowed only if {value}.: Lze to jen tehdy, pokud {value}.
  It must be on {value}.: "Povolené místo: {value}."
  It must be {value}.: Musí to být {value}.
  The order of turns is {value}.: "Pořadí tahů: {value}."
  "{value} is on sale.": Na prodej je {value}.
  On sale are {value}.: Na prodej jsou {value}.
  The bidders are {value}.: Dražit smějí {value}.
  The least bid is {value}.: Nejnižší nabídka je {value}.
  The least raise is {value}.: Nejmenší příhoz je {value}.
  Bids go up in steps of {value}.: Nabídky rostou po {value}.
  If all pass, the first price falls by {value}.: Když všichni pasují, první cena klesne o {value}.
  It is taken from {value}.: "Bere se od {value:of}."
  "It is turned clockwise by this many sides: {value}.": "Natočení po směru hodin (počet stran): {value}."
  "{by} founds a company.": "{by} založí společnost."
  "{by} buys a share.": "{by} koupí akcii."
  "{by} sells shares.": "{by} prodá akcie."
  "{by} sells its own shares to the pool.": "{by} prodá vlastní akcie na volný trh."
  "{by} places the home station, if it is not on the map.": "{by} postaví domovskou stanici, pokud ještě nestojí."
  "{by} lays a tile.": "{by} položí dílek."
  "{by} places a station.": "{by} postaví stanici."
  "{by} pays out or withholds.": "{by} vyplatí, nebo zadrží."
  "{by} buys a train.": "{by} koupí vlak."
  "{lot} is sold by sealed bid.": "{lot} se vydraží obálkovou metodou."
  The private companies are auctioned.: Draží se soukromé společnosti.
  Each newly floated company places its home station, for nothing.:
    Každá nově spuštěná společnost zdarma postaví domovskou stanici.
  Each player is dealt one private company at random, and pays its face value.:
    Každý hráč dostane jednu náhodnou soukromou společnost a zaplatí její nominální hodnotu.
  "Draw {count} of {items} at random: these are {name}.": "Z {items:of} vylosujte {count}: to jsou {name}."
  "{reason}: for each company, a player pays the bank {amount}.":
    "{reason}: za každou společnost hráč platí bance {amount}."
  "{reason}: each player pays the bank {amount}.": "{reason}: každý hráč platí bance částku ve výši {amount:of}."
  Cards pay their income.: Karty vyplatí příjem.
  Each sold-out company rises {rows}.: Každá vyprodaná společnost stoupne o {rows}.
  "Deal each player random cards, for nothing: {count}.": "Každému hráči zdarma rozdejte náhodné karty: {count}."
  All cards come back from the players.: Hráči vrátí všechny karty.
  Private companies pay their income.: Soukromé společnosti vyplatí příjem.
  Each sold-out company rises one row.: Každá vyprodaná společnost stoupne o řadu.
  All cards come back from the players, and count as unused again.:
    Hráči vrátí všechny karty a ty se znovu berou jako nepoužité.
  "This is repeated until the game ends:": "Až do konce hry se opakuje toto:"
  This takes {items} out of the game.: "Ze hry odchází: {items}."
  This returns {items} to the deck.: "Do balíčku se vrací: {items}."
  up {rows}: o {rows} nahoru
  down {rows}: o {rows} dolů
  "Draw this many of {items} at random: {count}.": "Z {items:of} vylosujte tento počet: {count}."
  Draw {choice} at random.: Vylosuje se {choice}.
  It is kept secret.: Zůstává to v tajnosti.
  "Play this: {round}.": "Odehraje se: {round}."
  "For each of {items}:": "U všech {items:of} postupně:"
  "Each of {items} takes a turn:": "Každá z {items:of} odehraje tah:"
  "This is repeated ({times}):": "Toto se opakuje ({times}):"
  "In this step only: {rule}": "Jen v tomto kroku: {rule}"
  Note that {fact}: Poznamenejte si, že {fact}
  "{name} is increased by {amount}": "{name} se zvyšuje o částku ve výši {amount:of}"
  Note {amount} as {name}: "Poznamenejte si: {name} je nyní {amount}"
  "Note this number: {amount}.": "Poznamenejte si toto číslo: {amount}."
  the cards drawn: "{vylosované karty|vylosovaných karet}"
  what was drawn: "{výsledek|výsledku} losování"
