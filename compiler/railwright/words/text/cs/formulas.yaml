# Czech, model-written: the parts of formulas.
format: 1
texts:
  the players: "{hráči|hráčů}"
  the companies: "{společnosti|společností}"
  the cards: "{karty|karet}"
  the hexes: "{hexy|hexů}"
  the cities: "{města|měst}"
  the borders: "{hranice|hranic}"
  the company on turn: "{společnost|společnosti} na tahu"
  the founded companies in market order: "{založené společnosti|založených společností} v pořadí na burze"
  track joins {it} and {other}: "{it} a {other} jsou spojeny kolejí"
  no track joins {it} and {other}: "{it} a {other} nejsou spojeny kolejí"
  the phase: fáze
  the round: "{kolo|kola}"
  the number of rounds begun ({it}): "{počet|počtu} zahájených kol ({it})"
  the player with the priority deal: "{hráč|hráče} s právem prvního tahu"
  the next new train: "{další nový vlak|dalšího nového vlaku}"
  the trains that the bank sells: "{vlaky|vlaků} v nabídce banky"
  a move has been made in this turn: v tomto tahu už proběhla akce
  no move has been made in this turn: v tomto tahu ještě neproběhla žádná akce
  the number of purchases in this turn: "{počet|počtu} nákupů v tomto tahu"
  the companies bought in this turn: "{společnosti koupené|společností koupených} v tomto tahu"
  the sellers of this turn's purchases: "{zdroje|zdrojů} nákupů v tomto tahu"
  the companies sold in this turn: "{společnosti prodané|společností prodaných} v tomto tahu"
  this turn began with a sale: tento tah začal prodejem
  this turn did not begin with a sale: tento tah nezačal prodejem
  the number of tiles already laid in this turn: "{počet|počtu} dílků už položených v tomto tahu"
  the tiles laid in this turn: "{dílky položené|dílků položených} v tomto tahu"
  the number of stations already placed in this turn: "{počet|počtu} stanic už postavených v tomto tahu"
  the trains bought from the bank in this turn: "{vlaky koupené|vlaků koupených} v tomto tahu od banky"
  the trains have run in this turn: vlaky v tomto tahu už jely
  the trains have not run in this turn: vlaky v tomto tahu ještě nejely
  this turn's routes: "{trasy|tras} tohoto tahu"
  this turn's revenue: "{příjem|příjmu} z tohoto tahu"
  "{it}'s cash": "{hotovost|hotovosti} {it:of}"
  "{it}'s cards": "{karty|karet} {it:of}"
  "{it}'s trains": "{vlaky|vlaků} {it:of}"
  "{it} is a player": "{it} je hráč"
  "{it} is not a player": "{it} není hráč"
  "{it} is a company": "{it} je společnost"
  "{it} is not a company": "{it} není společnost"
  "{it} (if a player)": "{it:head} (jde-li o hráče)"
  "{it} (if a company)": "{it:head} (jde-li o společnost)"
  "{it}'s holding in {other}": "{podíl|podílu} {it:of} na akciích {other:of}"
  the number of {it}'s shares in {other}: "{počet|počtu} akcií {other:of} v držení {it:of}"
  "{it}'s certificates of {other}": "{akcie|akcií} {other:of} v držení {it:of}"
  "{it}'s seat number": "pořadí {it:of} u stolu"
  the player after {it}: "{levý soused|levého souseda} {it:of}"
  the players by seat, starting with {it}: "{hráči|hráčů} podle míst u stolu, od {it:of}"
  "{it} is bankrupt": "{it} je v bankrotu"
  "{it} is not bankrupt": "{it} není v bankrotu"
  the number of {it}'s certificates: "{počet|počtu} kusů akcií {it:of}"
  the printed certificate limit: "{vytištěný limit|vytištěného limitu} akcií"
  "{it} has sold {other} in this round": "{it} v tomto kole prodával akcie {other:of}"
  "{it} has not sold {other} in this round": "{it} v tomto kole neprodával akcie {other:of}"
  "{it}'s president": "{prezident|prezidenta} {it:of}"
  "{it}'s share price": "{cena|ceny} akcie {it:of}"
  "{it}'s par price": "emisní {cena|ceny} {it:of}"
  the market zones of {it}: "{burzovní zóny|burzovních zón} {it:of}"
  "{it}'s number of shares": "{počet|počtu} akcií {it:of}"
  "{it} has been founded": "{it} je založena"
  "{it} has not been founded": "{it} není založena"
  "{it} has floated": "{it} je spuštěna"
  "{it} has not floated": "{it} není spuštěna"
  "{it} has operated": "{it} už byla na tahu"
  "{it} has not operated": "{it} ještě nebyla na tahu"
  "{it} has a route": "{it} má trasu"
  "{it} has no route": "{it} nemá trasu"
  "{it}'s home hex": "{domovský hex|domovského hexu} {it:of}"
  "{it}'s stations": "{stanice|stanic} {it:of}"
  the number of {it}'s unplaced stations: "{počet|počtu} nepostavených stanic {it:of}"
  the printed cost of {it}'s next station: "{vytištěná cena|vytištěné ceny} příští stanice {it:of}"
  "{it}'s marks": "{značky|značek} {it:of}"
  "{it}'s owner": "{vlastník|vlastníka} {it:of}"
  "{it} has an owner": "{it} má vlastníka"
  "{it} has no owner": "{it} nemá vlastníka"
  the player in control of {it}: "{hráč|hráče} v roli správce {it:of}"
  "{it}'s face value": "nominální {hodnota|hodnoty} {it:of}"
  "{it}'s printed income": "{vytištěný příjem|vytištěného příjmu} {it:of}"
  "{it}'s company": "{společnost|společnosti} {it:of}"
  "{it}'s holder": "{držitel|držitele} {it:of}"
  "{it}'s percentage": "{podíl|podílu} {it:of}"
  "{it} is the president's": "{it} je prezidentská akcie"
  "{it} is not the president's": "{it} není prezidentská akcie"
  "{it}'s number of stops": "{počet|počtu} zastávek {it:of}"
  the price of {it} with {other} traded in: "{cena|ceny} {it:of} při odevzdání {other:of}"
  the number of phases before {it}: "{počet|počtu} fází do začátku {it:of}"
  the printed train limit of {it}: "{vytištěný limit|vytištěného limitu} vlaků {it:of}"
  the number of operating rounds of {it}: "{počet|počtu} provozních kol {it:of}"
  the tile colors of {it}: "{barvy|barev} dílků {it:of}"
  the tile on {it}: "{dílek|dílku} {it:of}"
  "{it}'s color": "{barva|barvy} {it:of}"
  the printed cost of {it}: "{vytištěná cena|vytištěné ceny} {it:of}"
  "{it}'s terrain": "{terén|terénu} {it:of}"
  "{it} has track": "{it} má koleje"
  "{it} has no track": "{it} nemá koleje"
  the cities on {it}: "{města|měst} {it:of}"
  the companies with a station on {it}: "{společnosti|společností} se stanicí uvnitř {it:of}"
  the number of cities on {it}: "{počet|počtu} měst {it:of}"
  the number of towns on {it}: "{počet|počtu} městeček {it:of}"
  the two hexes of {it}: "{oba hexy|obou hexů} u {it:of}"
  "{it} is a dead end": "{it} je slepá ulička"
  "{it} is not a dead end": "{it} není slepá ulička"
  "{it}'s hex": "{hex|hexu} {it:of}"
  the number of {it}'s station spaces: "{počet|počtu} míst pro stanice uvnitř {it:of}"
  a train of {it} can run to {other}: "některý vlak {it:of} dojede na {other}"
  no train of {it} can run to {other}: "žádný vlak {it:of} nedojede na {other}"
  the stops that {other} reaches from {it}: "{zastávky|zastávek}, kam {other} dosáhne od {it:of}"
  "{it}'s printed value": "{vytištěná hodnota|vytištěné hodnoty} {it:of}"
  "{it}'s train": "{vlak|vlaku} {it:of}"
  "{it}'s stops": "{zastávky|zastávek} {it:of}"
  "{it}'s hexes": "{hexy|hexů} {it:of}"
  "{it}'s revenue": "{příjem|příjmu} {it:of}"
  the floated companies: "{spuštěné společnosti|spuštěných společností}"
  the floated companies in market order: "{spuštěné společnosti|spuštěných společností} v pořadí na burze"
  the cards that have an owner: "{karty|karet}, které mají vlastníka"
  the cards in the deck: "{karty|karet} v balíčku"
  a share of {other} from {it}: "akcie {other:of} z {it:of}"
  the hexes with a city: "{hexy|hexů} s městem"
  the number of stations on {it}: "{počet|počtu} stanic uvnitř {it:of}"
  "{it}'s first stop": "první {zastávka|zastávky} {it:of}"
  "{it}'s last stop": "poslední {zastávka|zastávky} {it:of}"
  the company: "{společnost|společnosti}"
  the number of stock rounds begun: "{počet|počtu} zahájených burzovních kol"
  the number of operating rounds begun: "{počet|počtu} zahájených provozních kol"
  it is the first stock round: probíhá první burzovní kolo
  it is not the first stock round: neprobíhá první burzovní kolo
  the first stock round is over: už skončilo první burzovní kolo
  the first stock round is not over: ještě neskončilo první burzovní kolo
  the company pays a dividend: společnost vyplácí dividendu
  the company pays no dividend: společnost nic nevyplácí
  the company pays out in full: společnost vyplácí celý příjem
  the company does not pay out in full: společnost nevyplácí celý příjem
  "{it} has a city": "{it} obsahuje město"
  "{it} has no city": "{it} neobsahuje město"
  "{it} has a town": "{it} obsahuje městečko"
  "{it} has no town": "{it} neobsahuje městečko"
  "{it} has no tile": "{it} je bez dílku"
  "{it} has a tile": "{it} má dílek"
  "{it} has a train": "{it} má vlak"
  "{it} has no train": "{it} nemá vlak"
  no tile has been laid in this turn: v tomto tahu ještě nebyl položen dílek
  a tile has been laid in this turn: v tomto tahu už byl položen dílek
  it is the turn's second tile: jde o druhý dílek tahu
  it is not the turn's second tile: nejde o druhý dílek tahu
  the share is a new one: jde o novou akcii
  the share is from the pool: jde o akcii z volného trhu
  "{it} includes {other}": "{it} zahrnuje {other}"
  "{it} does not include {other}": "{it} nezahrnuje {other}"
  "{it} is marked “{other}”": "{it} má značku „{other}“"
  "{it} is not marked “{other}”": "{it} nemá značku „{other}“"
  "{it}'s terrain includes {other}": "terénem {it:of} je {other}"
  "{it}'s terrain does not include {other}": "terénem {it:of} není {other}"
  "{other} has a station on {it}": "{other} má stanici uvnitř {it:of}"
  "{other} has no station on {it}": "{other} nemá stanici uvnitř {it:of}"
  there is no such thing as {it}: "{it} neexistuje"
  there is such a thing as {it}: "{it} existuje"
  the one who uses it: "{uživatel|uživatele} akce"
  the amount: "{částka|částky}"
  the price: "{cena|ceny}"
  the bid: "{nabídka|nabídky}"
  the old price: původní {cena|ceny}
  the revenue: "{příjem|příjmu}"
  the payout: "{výplata|výplaty}"
  the percentage: "{podíl|podílu}"
  the number of shares: "{počet|počtu} akcií"
  the round's number: "{číslo|čísla} kola"
  the rotation: natočení
  the payer: plátce
  the receiver: příjemce
  the previous owner: "{dosavadní vlastník|dosavadního vlastníka}"
  the new owner: "{nový vlastník|nového vlastníka}"
  the previous president: "{dosavadní prezident|dosavadního prezidenta}"
  the train traded in: "{odevzdávaný vlak|odevzdávaného vlaku}"
  the city: "{město|města}"
  the routes: "{trasy|tras}"
  the step: "{krok|kroku}"
  the reason: "{důvod|důvodu}"
  the action: akce
  the ending: "{konec|konce} hry"
  the sale raises money for a train: jde o nouzový prodej na vlak
  the sale does not raise money for a train: nejde o nouzový prodej na vlak
  the sale changes the president: prodej mění prezidenta
  the sale does not change the president: prodej nemění prezidenta
  the hex had no track: hex dosud neměl koleje
  the hex had track: hex už měl koleje
  the player: "{hráč|hráče}"
  that player: "{daný hráč|daného hráče}"
  that company: "{daná společnost|dané společnosti}"
  the holder: "{držitel|držitele}"
  that holder: "{daný držitel|daného držitele}"
  the card: "{karta|karty}"
  that card: "{daná karta|dané karty}"
  the share: akcie
  that share: "{daná|dané} akcie"
  the train: "{vlak|vlaku}"
  that train: "{daný vlak|daného vlaku}"
  that phase: "{daná|dané} fáze"
  the hex: "{hex|hexu}"
  that hex: "{daný hex|daného hexu}"
  the tile: "{dílek|dílku}"
  that tile: "{daný dílek|daného dílku}"
  the stop: "{zastávka|zastávky}"
  that stop: "{daná zastávka|dané zastávky}"
  the border: hranice
  that border: "{daná|dané} hranice"
  the route: "{trasa|trasy}"
  that route: "{daná trasa|dané trasy}"
  that round: "{dané kolo|daného kola}"
  the number: "{číslo|čísla}"
  that number: "{dané číslo|daného čísla}"
  the choice: "{volba|volby}"
  that choice: "{daná volba|dané volby}"
  the bank: "{banka|banky}"
  the initial offering: první emise
  the pool: "{volný trh|volného trhu}"
  the train supply: "{zásoba|zásoby} vlaků"
  the deck: "{balíček|balíčku}"
  the box: krabice
  a city: "{město|města}"
  a town: "{městečko|městečka}"
  an off-board: "{vnější|vnějšího} spojení"
  a stock round: "{burzovní kolo|burzovního kola}"
  an operating round: "{provozní kolo|provozního kola}"
  "{first} is {second}": "{first} je {second}"
  "{first} is not {second}": "{first} není {second}"
  "{first} is less than {second}": "{first} je méně než {second}"
  "{first} is at most {second}": "{first} je nejvýš {second}"
  "{first} is more than {second}": "{first} je více než {second}"
  "{first} is at least {second}": "{first} je aspoň {second}"
  half of {x} (rounded up): "{polovina|poloviny} {x:of} (zaokrouhleno nahoru)"
  half of {x} (rounded down): "{polovina|poloviny} {x:of} (zaokrouhleno dolů)"
  half of {x}: "{polovina|poloviny} {x:of}"
  twice {x}: "{dvojnásobek|dvojnásobku} {x:of}"
  "{x} (rounded up)": "{x:head} (zaokrouhleno nahoru)"
  "{x} (rounded down)": "{x:head} (zaokrouhleno dolů)"
  minus {x}: minus {x}
  "{x} (but not less than nothing)": "{x:head} (nejméně však nula)"
  the number of {items}: "{počet|počtu} {items:of}"
  the total of {items}: "{součet|součtu} {items:of}"
  the lowest of {items}: "{minimum|minima} z {items:of}"
  the highest of {items}: "{maximum|maxima} z {items:of}"
  the size of {items}: "absolutní {hodnota|hodnoty} {items:of}"
  one of {items}: "{něco|něčeho} z {items:of}"
  "{cases}; otherwise {rest}": "{cases}; jinak {rest}"
  "{x} (rounded down to a multiple of {step})": "{x:head} (zaokrouhleno dolů na násobek {step})"
  "{items} (only where {test})": "{items:head} (jen kde {test})"
  in order of {key}, lowest first: "podle {key:of}, od nejnižší hodnoty"
  the {name}: "{name:head}"
  "{it}'s {name}": "{name:head} {it:of}"
  "{it}'s price is not in {zones}": "cena {it:of} nepatří do {zones:of}"
  it is phase {phases}: probíhá fáze {phases}
  whether {condition}: zda {condition}
  "this many rows: {number}": "tento počet řad: {number}"
  "this many cells right (left if negative): {number}": "o tento počet polí doprava (záporný znamená doleva): {number}"
  "{amounts} for {shares} shares": "{amounts} při počtu akcií {shares}"
  the remainder of {first} ÷ {second}: "{zbytek|zbytku} po dělení {first} ÷ {second}"
  "{x} (rounded up to a multiple of {step})": "{x:head} (zaokrouhleno nahoru na násobek {step})"
  the total over {items} of {result}: "{součet|součtu} {result:of} u všech {items:of}"
  in order of {key}, highest first: "podle {key:of}, od nejvyšší hodnoty"
  "{name} (for {things})": "{name:head} ({things})"
  number of uses: "{počet|počtu} použití"
  "{name} on the back": "{name:head} na rubu"
  "{it}'s price is in {zones}": "cena {it:of} patří do {zones:of}"
  the number of players is {players}: počet hráčů je {players}
  it is phase {phase} or later: probíhá fáze {phase} nebo pozdější
  nobody: "{nikdo|nikoho}"
  the total {label} on {items}, counting the side that is up:
    "{součet|součtu} {label:of} z {items:of}, podle strany, která leží nahoře"
  "{result} for each of {items}": "{result:head} u všech {items:of}"
  the first of {items}: "první z {items:of}"
  the last of {items}: "poslední z {items:of}"
  number {place} of {items}: "{položka|položky} číslo {place} z {items:of}"
  each from {first} to below {last} in steps of {step}:
    "{hodnoty|hodnot} od {first:of} po krocích ve výši {step:of}, menší než {last}"
  "“{name}” holds": platí „{name}“
  "“{name}” does not hold": neplatí „{name}“
  "{it} is {name}": "{it} je {name}"
  "{it} is not {name}": "{it} není {name}"
  always: vždy
  never: nikdy
  "{test}, for each of {items}": "u všech {items:of} platí, že {test}"
  "{amount} with {players} players": "{amount} ve hře {players} hráčů"
  "{test}, for at least one of {items}": "aspoň u něčeho z {items:of} platí, že {test}"
  each of {items}: "vše z {items:of}"
  "{amount} in phase {phases}": "{amount} ve fázi {phases}"
  "{amount} for a {trains}-train": "{amount} pro vlak {trains}"
  the zone “{name}”: "{zóna|zóny} „{name}“"
  "{count} rows":
    one: jednu řadu
    few: "{count} řady"
    other: "{count} řad"
  "{count} cells right":
    one: o pole doprava
    few: o {count} pole doprava
    other: o {count} polí doprava
  "{count} cells left":
    one: o pole doleva
    few: o {count} pole doleva
    other: o {count} polí doleva
  no cells: o 0 polí
  a {name}-train: "{vlak|vlaku} {name}"
  tile {name}: "{dílek|dílku} {name}"
  phase {name}: fáze {name}
  an amount that changes in play: částku, která se během hry mění
  the highest price in {other} that is not above {it}:
    "nejvyšší {cena|ceny} {other:of}, která nepřesahuje hodnotu {it:of}"
  the step under way: "{probíhající krok|probíhajícího kroku}"
  the endings that have been set off: "{spuštěné konce|spuštěných konců} hry"
  the usual size of the bank: "{obvyklá velikost|obvyklé velikosti} banky"
  a recorded game is being replayed: jde o přehrávání záznamu
  no recorded game is being replayed: nejde o přehrávání záznamu
  the one on turn: "{ten, kdo je|toho, kdo je} na tahu"
  those who have yet to take their turn: "{ti|těch}, kdo ještě nebyli na tahu"
  the last sale was by the president: naposledy prodával prezident
  the last sale was not by the president: naposledy neprodával prezident
  the hexes built on in this turn: "{hexy zastavěné|hexů zastavěných} v tomto tahu"
  the number of upgrades in this turn: "{počet|počtu} vylepšení v tomto tahu"
  "{it} has closed": "{it} je zavřená"
  "{it} has not closed": "{it} není zavřená"
  the number of market rows above {it}: "{počet|počtu} řad burzy nad cenou {it:of}"
  the number of market cells left of {it}: "{počet|počtu} polí burzy vlevo od ceny {it:of}"
  "{it}'s share price after a move of {other} right and {third} up":
    "{cena|ceny} akcie {it:of} po posunu o {other} doprava a o {third} nahoru"
  the stops that {it} reaches: "{zastávky|zastávek} v dosahu {it:of}"
  "{it} reaches {other}": "{it} dosáhne do {other:of}"
  "{it} does not reach {other}": "{it} nedosáhne do {other:of}"
  the cards left in {it}: "{zbývající karty|zbývajících karet} {it:of}"
  the discards of {it}: "{odložené karty|odložených karet} {it:of}"
  "{it}'s deck": "{balíček|balíčku} {it:of}"
  "{it}'s serial number": "{pořadové číslo|pořadového čísla} {it:of}"
  the printed number of copies of {it}: "{vytištěný počet|vytištěného počtu} kusů {it:of}"
  the number of unsold copies of {it}: "{počet|počtu} neprodaných kusů {it:of}"
  the front side of {it}: "{lícová strana|lícové strany} {it:of}"
  "{it}'s label": "označení {it:of}"
  "{it}'s neighbors": "{sousední hexy|sousedních hexů} {it:of}"
  the distance in hexes from {it} to {other}: "{vzdálenost|vzdálenosti} v hexech od {it:of} do {other:of}"
  the distance along the track from {it} to the nearest station of {other}:
    "{vzdálenost|vzdálenosti} po kolejích od {it:of} k nejbližší stanici {other:of}"
  the tiles in the supply that fit on {it}: "{dostupná vylepšení|dostupných vylepšení} {it:of}"
  the number of sides of {it} with track: "{počet|počtu} stran {it:of} s kolejí"
  the number of empty spaces in {it}: "{počet|počtu} prázdných míst uvnitř {it:of}"
  "{it} has a space that {other} may take": "{it} má místo, které smí {other} obsadit"
  "{it} has no space that {other} may take": "{it} nemá místo, které smí {other} obsadit"
  the price of the cheapest train: "{cena|ceny} nejlevnějšího vlaku"
  the number of rows above the cell: "{počet|počtu} řad nad polem"
  the number of cells to its left: "{počet|počtu} polí vlevo od pole"
  the deck “{name}”: "{balíček|balíčku} „{name}“"
  "{items} in reverse order": "{items:head} v opačném pořadí"
  "{items}, without the first": "{items:head}, kromě prvního"
  "{items}, up to number {count}": "{items:head}, po číslo {count}"
  "{items} (first number: {first}, last: {last})": "{items:head} (první číslo: {first}, poslední: {last})"
  the stops that {it} is paid for: "{placené zastávky|placených zastávek} {it:of}"
  "{it} is paid for a stop on {other}": "{it} obsluhuje {other}"
  "{it} is paid for no stop on {other}": "{it} neobsluhuje {other}"
  "{amount} for each share beyond {count}": "{amount} za každou akcii nad počet {count}"
  each copy of {other} that {it} has: "{každý kus|každého kusu} {other:of} ve vlastnictví {it:of}"
  not at all: o nic
  for at least one of {items}, {test}: "aspoň u něčeho z {items:of} platí, že {test}"
  for each of {items}, {test}: "u všech {items:of} platí, že {test}"
  "{factor} times {x}": "{factor}{násobek|násobku} {x:of}"
  no upgrade has been made in this turn: v tomto tahu ještě neproběhlo vylepšení
  an upgrade has been made in this turn: v tomto tahu už proběhlo vylepšení
  this card: "{tato karta|této karty}"
  the assigned company: "{přiřazená společnost|přiřazené společnosti}"
  "{thing} noted on this card": "{thing:head} z poznámky u této karty"
  "{it} (or, if there is none, {other})": "{it:head} (a není-li, pak {other})"
  this turn's dividend is settled: o dividendě tohoto tahu už je rozhodnuto
  this turn's dividend is not settled: o dividendě tohoto tahu ještě není rozhodnuto
  "{result}, taking the lowest among {items}": "{minimum|minima} {result:of} u všech {items:of}"
  "{result}, taking the highest among {items}": "{maximum|maxima} {result:of} u všech {items:of}"
  the highest face value of {it}: "nejvyšší nominální {hodnota|hodnoty} z {it:of}"
  the lowest face value of {it}: "nejnižší nominální {hodnota|hodnoty} z {it:of}"
  the hexes that track leads to from {it}: "{hexy|hexů}, do nichž vede trať z {it:of}"
  "{name} for {things}": "{name:head} u {things:of}"
  "{it} is under the certificate limit": "{it} je pod limitem akcií"
  "{it} is not under the certificate limit": "{it} není pod limitem akcií"
  "{it} has exactly {things}": "{it} má právě {things}"
  "{it} has fewer than {things}": "{it} má méně než {things}"
  "{it} has at most {things}": "{it} má nejvýš {things}"
  "{it} has more than {things}": "{it} má více než {things}"
  "{it} has at least {things}": "{it} má aspoň {things}"
  "{it} has no stop": "{it} nemá žádnou zastávku"
  "{it} has no card": "{it} nemá žádnou kartu"
  "{it} has no station": "{it} nemá žádnou stanici"
  "{it} has no certificate": "{it} nemá žádnou akcii"
  "{count} stops":
    one: jednu zastávku
    few: "{count} zastávky"
    other: "{count} zastávek"
  "{count} trains":
    one: jeden vlak
    few: "{count} vlaky"
    other: "{count} vlaků"
  "{count} cards":
    one: jednu kartu
    few: "{count} karty"
    other: "{count} karet"
  "{count} stations":
    one: jednu stanici
    few: "{count} stanice"
    other: "{count} stanic"
  "{count} certificates":
    one: jeden kus akcií
    few: "{count} kusy akcií"
    other: "{count} kusů akcií"
  two thirds of {x}: "{dvě třetiny|dvou třetin} {x:of}"
  "{x} (but at most {bound})": "{x:head} (nejvýše však {bound})"
  "{x} (but at least {bound})": "{x:head} (nejméně však {bound})"
  the price {cells} of {it}'s share price: "{cena|ceny} {cells} od ceny akcie {it:of}"
  the ending “{other}” has been set off: byl spuštěn konec „{other}“
  the ending “{other}” has not been set off: nebyl spuštěn konec „{other}“
  "{it} is empty": "{it} nemá žádnou stanici"
  "{it} is not empty": "{it} má stanici"
