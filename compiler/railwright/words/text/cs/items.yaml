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
  The tile on {hex} goes back to the supply.: "Dílek {hex:of} se vrátí do zásoby."
  "{company}'s share price is set to {price}.": "Cena akcie {company:of} se nastaví podle {price:of}."
  "{company} floats at once.": "{company} se ihned spustí."
  This closes {items}, with all that is left there.: "Se vším, co zbývá, se zavírá: {items}."
  "{company} closes, and may be founded again.": "{company} se zavře a lze ji založit znovu."
  This rusts every copy of {items}.: "Zrezaví všechny kusy {items:of}."
  The train supply gains {train}.: Do zásoby vlaků přibude {train}.
  This calls off the end of the game ({ending}).: Konec hry se ruší ({ending}).
  "{holder}'s turn ends at once.": "Tah {holder:of} ihned končí."
  The next turn goes to the player after {player}.: "Další tah má levý soused {player:of}."
  "{player} is bankrupt, and takes no more turns.": "{player} zbankrotuje a už nehraje."
  "{company}'s station in {city} goes back to its charter.":
    "Stanice {company:of} se z {city:of} vrátí na kartu společnosti."
  "{company} gets one more station to place.": "{company} dostane jednu stanici navíc."
  "{company} loses its next unplaced station.": "{company} přijde o příští nepostavenou stanici."
  A neutral token, which blocks nobody, fills a space in {city}.:
    "Jedno místo {city:of} zaplní neutrální žeton, který nikoho neblokuje."
  A neutral token is taken out of {city}.: "Z {city:of} se odebere neutrální žeton."
  A space in {city} is kept free.: "Jedno místo {city:of} se vyhradí."
  A kept space on {hex} is given up.: "Vyhrazené místo {hex:of} se uvolní."
  Its price is {value}.: Její cena je {value}.
  "If all pass, these get cheaper too: {value}.": "Když všichni pasují, zlevňují i tyto: {value}."
  Each certificate stays with its holder, and the new ones go to the initial offering.:
    Každý kus zůstává svému držiteli a nové jdou do první emise.
  Any empty space will do.: Stačí kterékoli prázdné místo.
  It takes no space, and blocks nobody.: Nezabírá místo a nikoho neblokuje.
  The phase need not allow its color.: Fáze nemusí jeho barvu dovolovat.
  Where there is only one way, it must be taken.: Je-li jen jedna možnost, provede se.
  Trains run the best routes.: Vlaky jedou nejlepší trasy.
  Nothing more happens.: Dál se nic neděje.
  "This is repeated for as long as {test}:": "Dokud {test}, opakuje se toto:"
  "Turns go round {items}, until all pass in a row:": "Dokud všichni po sobě nepasují, střídají se {items}:"
  "Turns go round {items}, until {test}:": "Střídají se {items}, a to do chvíle, kdy {test}:"
  "One turn each for {items}:": "Po jednom tahu mají {items}:"
  "{by} names an amount from {least} to {most}.": "{by} zvolí hodnotu od {least:of} do {most:of}."
  "These may be mixed in any order: {steps}.": "Tyto úkony lze libovolně střídat: {steps}."
  "Only these get cheaper: {value}.": "Zlevňují jen tyto: {value}."
  It is assigned to the company on turn.: Přiřadí se společnosti na tahu.
  "{name} no longer counts": "{name} přestává platit"
  Note {amount} on {it}: "Poznamenejte si u {it:of}: {amount}"
  More follows, which is too long to print.: Následuje další část, která je na tisk příliš dlouhá.
  The price of each sold-out company moves {cells}.: Cena každé vyprodané společnosti se posune {cells}.
