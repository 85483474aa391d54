# Swedish, model-written: vetoes, triggers, actions, endings and funding.
format: 1
texts:
  A company may not be founded.: Ett bolag får inte grundas.
  A player may not buy a share.: En spelare får inte köpa en aktie.
  A player may not sell shares.: En spelare får inte sälja aktier.
  A company may not sell its own shares.: Ett bolag får inte sälja egna aktier.
  A tile may not be laid.: En bricka får inte läggas.
  A station may not be placed.: En station får inte placeras.
  A route is not allowed.: En rutt är inte tillåten.
  A choice of payout is not allowed.: Den valda utdelningen är inte tillåten.
  A train may not be bought.: Ett tåg får inte köpas.
  A bid is not allowed.: Ett bud är inte tillåtet.
  Nothing is sold in the first stock round.: Inget säljs i första aktierundan.
  These sales may not change the president of any company.: Dessa försäljningar får inte byta ordförande i något bolag.
  In a turn, a company buys only one train of each type from the bank.:
    Under en tur köper ett bolag bara ett tåg av varje typ från banken.
  Companies may not buy trains from each other.: Bolag får inte köpa tåg av varandra.
  A route to a stop marked “{tag}” needs at least {number} stops.:
    En rutt till ett stopp med märkningen ”{tag}” måste ha minst {number} stopp.
  "Allowed: {action}.": "Tillåtet: {action}."
  A card that serves a company is used in that company's turn, by its president, who thereby assigns it.:
    Ett kort som tjänar ett bolag används under bolagets tur av dess ordförande, som därmed tilldelar det.
  "From this phase on: {rule}": "Från och med denna fas: {rule}"
  Companies may buy private companies.: Bolag får köpa privatbolag.
  A card is used once, and is then flipped.: Ett kort används en gång och vänds sedan.
  A price that gets here sets off the end of the game.: En kurs som når hit utlöser spelets slut.
  "If {test}: {rule}": "Om {test}: {rule}"
  After the home station they cost {prices}, in that order.: Efter hemstationen kostar de i tur och ordning {prices}.
  It costs {amount}.: Den kostar {amount}.
  The second station costs {first}, and each later one {later}.:
    Den andra stationen kostar {first} och varje senare {later}.
  "Pay any cost that the hex shows: {costs}.": "Betala den kostnad som står i hexen: {costs}."
  "The lay that joins track over a border pays for it: {costs}.":
    "Bygget som förbinder spår över en gräns betalar för den: {costs}."
  One at a time, {items} are sold by sealed bid.: "{items} säljs ett i taget med slutna bud."
  "After {round}: {rule}": "Efter {round}: {rule}"
  "Before {round}: {rule}": "Före {round}: {rule}"
  "Only if {test}:": "Bara om {test}:"
  In its first turn, a company places its home station, for nothing.:
    Under sin första tur placerar ett bolag sin hemstation, gratis.
  "{cards} may be used at this point.": Här får {cards} användas.
  The phase at the end of the stock round sets the number of operating rounds.:
    Fasen vid aktierundans slut avgör antalet driftrundor.
  The rounds from {round} are repeated ({times}).: Rundorna från {round} upprepas ({times}).
  "{round} is played only if {test}.": "{round} spelas bara om {test}."
  Play goes on to the next end of {rounds}.: Spelet fortsätter till nästa slut på {rounds}.
  The game ends at once.: Spelet slutar genast.
  The current operating round is finished, or in a stock round the next one.:
    Pågående driftrunda spelas klart, eller under en aktierunda nästa.
  The current stock round or single operating round is finished.:
    Pågående aktierunda eller enskilda driftrunda spelas klart.
  The current set of operating rounds is finished, or in a stock round the next set.:
    Pågående omgång driftrundor spelas klart, eller under en aktierunda nästa omgång.
  The president adds exactly what is missing for the cheapest train, or for another company's up to face value.:
    Ordföranden skjuter till exakt det som saknas till det billigaste tåget, eller till ett annat bolags för högst nominellt värde.
  The president adds exactly what is missing for the cheapest train in the bank.:
    Ordföranden skjuter till exakt det som saknas till bankens billigaste tåg.
  The last round is over.: Den sista rundan är över.
  A rule sets off the end of the game.: En regel utlöser spelets slut.
  If a company must buy a train and cannot pay, the money is raised in this order.:
    Om ett bolag måste köpa ett tåg men inte kan betala skaffas pengarna i denna ordning.
  The company must sell its own shares to the pool.: Bolaget måste sälja egna aktier till poolen.
  The president sells shares, no more than needed, and must keep this presidency.:
    Ordföranden säljer aktier, inte fler än som behövs, och måste förbli ordförande i detta bolag.
  If the treasury is short, the president may pay what is missing.:
    Räcker inte kassan får ordföranden betala det som saknas.
  If that is not enough, the company goes without a train.: Räcker inte det blir bolaget utan tåg.
  If the treasury is short, the president may pay twice what is missing.:
    Räcker inte kassan får ordföranden betala det dubbla av det som saknas.
  If the treasury is short, the president may pay {rate} times what is missing.:
    Räcker inte kassan får ordföranden betala {rate} gånger det som saknas.
  "When {event}: {rule}": "När {event}: {rule}"
  Choose from {least} to {most}.: Välj från {least} till {most}.
  The price is from {least} to {most}.: Priset är från {least} till {most}.
  a stock round starts: en aktierunda börjar
  an operating round starts: en driftrunda börjar
  a stock round ends: en aktierunda slutar
  an operating round ends: en driftrunda slutar
  stock round {number} ends: aktierunda {number} slutar
  operating round {number} ends: driftrunda {number} slutar
  phase {phase} starts: fas {phase} börjar
  a share price reaches {price}: en kurs når {price}
  a share price reaches {zone}: en kurs når {zone}
  "This is forbidden: {move}.": "Detta är förbjudet: {move}."
  Any agreed price from {least} will do.: Valfritt överenskommet pris från {least} går bra.
  The price is {amount}.: Priset är {amount}.
  at any point of a company's turn: när som helst under ett bolags tur
  at any time: när som helst
  It is the turn's purchase.: Det är turens köp.
  It is not a pass.: Det räknas inte som ett pass.
  Choose {choice}.: Välj {choice}.
  It goes in steps of {step}.: Det går i steg om {step}.
  At any point of its turn, a company may buy a private company from a player.:
    När som helst under sin tur får ett bolag köpa ett privatbolag av en spelare.
  its face value: det nominella värdet
  in the step “{name}”: i steget ”{name}”
  at any time if {test}: när som helst om {test}
  "Uses in a game: {times}.": "Antal användningar per spel: {times}."
  the amount chosen: det valda beloppet
  As the turn's purchase, a player may buy another player's private company.:
    Som turens köp får en spelare köpa en annan spelares privatbolag.
  Private companies close.: Privatbolagen stänger.
  "Uses in a turn: {times}.": "Antal användningar per tur: {times}."
  "Uses in a round: {times}.": "Antal användningar per runda: {times}."
  "Uses in each “{name}”: {times}.": "Antal användningar i varje ”{name}”: {times}."
  A president may not go bankrupt.: En ordförande får inte gå i konkurs.
  "It is the other side of a {train}-train: the buyer picks a side.":
    "Det är andra sidan av ett {train}-tåg: köparen väljer sida."
  all pass in the auction and no price falls: alla passar i auktionen och inget pris sjunker
  "{event}, provided that {test}": "{event}, förutsatt att {test}"
  the card's owner: kortets ägare
  Unsold ones are exported.: Osålda exporteras.
  "{card} gets its first owner": "{card} får sin första ägare"
  "{card} goes to a company": "{card} går till ett bolag"
  The president adds exactly what is missing.: Ordföranden skjuter till exakt det som saknas.
  That goes for another company's train too, up to face value.:
    Det gäller också ett annat bolags tåg, för högst nominellt värde.
  This concerns {things}.: Detta gäller {things}.
  When {event}, private companies pay their income.: När {event} betalar privatbolagen sin inkomst.
