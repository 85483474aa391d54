# Czech, model-written: vetoes, triggers, actions, endings and funding.
format: 1
texts:
  A company may not be founded.: Společnost nelze založit.
  A player may not buy a share.: Hráč nesmí koupit akcii.
  A player may not sell shares.: Hráč nesmí prodat akcie.
  A company may not sell its own shares.: Společnost nesmí prodat vlastní akcie.
  A tile may not be laid.: Dílek nelze položit.
  A station may not be placed.: Stanici nelze postavit.
  A route is not allowed.: Trasa není dovolena.
  A choice of payout is not allowed.: Zvolená výplata není dovolena.
  A train may not be bought.: Vlak nelze koupit.
  A bid is not allowed.: Nabídka není dovolena.
  Nothing is sold in the first stock round.: V prvním burzovním kole se neprodává.
  These sales may not change the president of any company.: Tyto prodeje nesmějí změnit prezidenta žádné společnosti.
  In a turn, a company buys only one train of each type from the bank.:
    Od banky smí společnost koupit za tah jen jeden vlak každého typu.
  Companies may not buy trains from each other.: Společnosti od sebe nesmějí kupovat vlaky.
  A route to a stop marked “{tag}” needs at least {number} stops.:
    Nejmenší počet zastávek trasy, která vede do zastávky se značkou „{tag}“, je {number}.
  "Allowed: {action}.": "Dovoleno: {action}."
  A card that serves a company is used in that company's turn, by its president, who thereby assigns it.:
    Kartu, která slouží společnosti, použije její prezident v jejím tahu, a tím jí kartu přiřadí.
  "From this phase on: {rule}": "Od této fáze: {rule}"
  Companies may buy private companies.: Společnosti smějí kupovat soukromé společnosti.
  A card is used once, and is then flipped.: Karta se použije jednou a pak se otočí.
  A price that gets here sets off the end of the game.: Cena, která sem dojde, spustí konec hry.
  "If {test}: {rule}": "Pokud {test}: {rule}"
  After the home station they cost {prices}, in that order.: Po domovské stanici stojí další postupně {prices}.
  It costs {amount}.: Stojí {amount}.
  The second station costs {first}, and each later one {later}.: Druhá stanice stojí {first}, každá další {later}.
  "Pay any cost that the hex shows: {costs}.": "Zaplaťte případnou cenu uvedenou v hexu: {costs}."
  "The lay that joins track over a border pays for it: {costs}.": "Za dokončení spojení přes hranici se platí: {costs}."
  One at a time, {items} are sold by sealed bid.: "{items} se draží po jedné obálkovou metodou."
  "After {round}: {rule}": "Po {round}: {rule}"
  "Before {round}: {rule}": "Před {round}: {rule}"
  "Only if {test}:": "Jen pokud {test}:"
  In its first turn, a company places its home station, for nothing.:
    Ve svém prvním tahu postaví společnost zdarma domovskou stanici.
  "{cards} may be used at this point.": V tuto chvíli lze použít kartu {cards}.
  The phase at the end of the stock round sets the number of operating rounds.:
    Počet provozních kol určuje fáze na konci burzovního kola.
  The rounds from {round} are repeated ({times}).: Kola od {round} se opakují ({times}).
  "{round} is played only if {test}.": "{round} se hraje, jen pokud {test}."
  Play goes on to the next end of {rounds}.: Hraje se do nejbližšího konce části {rounds}.
  The game ends at once.: Hra ihned končí.
  The current operating round is finished, or in a stock round the next one.:
    Dohraje se současné provozní kolo, v burzovním kole to následující.
  The current stock round or single operating round is finished.:
    Dohraje se současné burzovní kolo, případně jedno provozní kolo.
  The current set of operating rounds is finished, or in a stock round the next set.:
    Dohraje se současná sada provozních kol, v burzovním kole ta následující.
  The president adds exactly what is missing for the cheapest train, or for another company's up to face value.:
    Prezident doplatí přesně to, co chybí na nejlevnější vlak, nebo na vlak jiné společnosti nejvýš za nominální cenu.
  The president adds exactly what is missing for the cheapest train in the bank.:
    Prezident doplatí přesně to, co chybí na nejlevnější vlak v bance.
  The last round is over.: Skončí poslední kolo.
  A rule sets off the end of the game.: Některé pravidlo spustí konec hry.
  If a company must buy a train and cannot pay, the money is raised in this order.:
    Musí-li společnost koupit vlak a nemá na něj, shánějí se peníze v tomto pořadí.
  The company must sell its own shares to the pool.: Společnost musí prodat vlastní akcie na volný trh.
  The president sells shares, no more than needed, and must keep this presidency.:
    Prezident prodá akcie, jen kolik je nutné, a vedení této společnosti si musí udržet.
  If the treasury is short, the president may pay what is missing.:
    Nestačí-li pokladna, smí prezident doplatit, co chybí.
  If that is not enough, the company goes without a train.: Pokud to nestačí, zůstane společnost bez vlaku.
  If the treasury is short, the president may pay twice what is missing.:
    Nestačí-li pokladna, smí prezident doplatit dvojnásobek toho, co chybí.
  If the treasury is short, the president may pay {rate} times what is missing.:
    Nestačí-li pokladna, smí prezident doplatit {rate}násobek toho, co chybí.
  "When {event}: {rule}": "Když {event}: {rule}"
  Choose from {least} to {most}.: "Zvolte hodnotu od {least:of} do {most:of}."
  The price is from {least} to {most}.: "Cena je od {least:of} do {most:of}."
  a stock round starts: začne burzovní kolo
  an operating round starts: začne provozní kolo
  a stock round ends: skončí burzovní kolo
  an operating round ends: skončí provozní kolo
  stock round {number} ends: skončí {number}. burzovní kolo
  operating round {number} ends: skončí {number}. provozní kolo
  phase {phase} starts: začne fáze {phase}
  a share price reaches {price}: cena některé akcie dosáhne {price}
  a share price reaches {zone}: "cena některé akcie dojde do {zone:of}"
  "This is forbidden: {move}.": "Zakázáno: {move}."
  Any agreed price from {least} will do.: "Cena je věcí dohody, od {least:of}."
  The price is {amount}.: Cena je {amount}.
  at any point of a company's turn: kdykoli v tahu společnosti
  at any time: kdykoli
  It is the turn's purchase.: Počítá se to jako nákup tahu.
  It is not a pass.: Nepočítá se to jako pas.
  Choose {choice}.: Zvolí se {choice}.
  It goes in steps of {step}.: Postupuje se po {step}.
  At any point of its turn, a company may buy a private company from a player.:
    Kdykoli ve svém tahu smí společnost koupit od hráče soukromou společnost.
  its face value: nominální {hodnota|hodnoty}
  in the step “{name}”: v kroku „{name}“
  at any time if {test}: kdykoli, pokud {test}
  "Uses in a game: {times}.": "Počet použití za hru: {times}."
  the amount chosen: "{zvolená hodnota|zvolené hodnoty}"
  As the turn's purchase, a player may buy another player's private company.:
    Jako nákup tahu smí hráč koupit soukromou společnost jiného hráče.
  Private companies close.: Soukromé společnosti se zavírají.
  "Uses in a turn: {times}.": "Počet použití za tah: {times}."
  "Uses in a round: {times}.": "Počet použití za kolo: {times}."
  "Uses in each “{name}”: {times}.": "Počet použití v každé části „{name}“: {times}."
  A president may not go bankrupt.: Prezident nesmí zbankrotovat.
  "It is the other side of a {train}-train: the buyer picks a side.":
    Je to druhá strana vlaku {train}; stranu volí kupec.
  all pass in the auction and no price falls: v dražbě všichni pasují a nic nezlevní
  "{event}, provided that {test}": "{event} a přitom {test}"
  the card's owner: "{vlastník|vlastníka} karty"
  Unsold ones are exported.: Neprodané se vyvážejí.
  "{card} gets its first owner": "{card} získá prvního vlastníka"
  "{card} goes to a company": "{card} přejde na společnost"
  The president adds exactly what is missing.: Prezident doplatí přesně to, co chybí.
  That goes for another company's train too, up to face value.:
    Platí to i pro vlak jiné společnosti, nejvýš za nominální cenu.
  This concerns {things}.: "Týká se to: {things}."
  When {event}, private companies pay their income.: Když {event}, soukromé společnosti vyplatí příjem.
