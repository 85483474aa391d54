# Swedish, model-written: the summary by question.
format: 1
texts:
  Opening: Inledning
  How are the first cards handed out?: Hur fördelas de första korten?
  Does an unsold private company get cheaper?: Blir ett osålt privatbolag billigare?
  May shares be sold in the first stock round?: Får man sälja i första aktierundan?
  Yes.: Ja.
  Stock rounds: Aktierundor
  Who goes first?: Vem börjar?
  In what order does a player sell and buy?: I vilken ordning säljer och köper man?
  How many purchases in a turn?: Hur många köp per tur?
  What does a share cost?: Vad kostar en aktie?
  How early may a company be sold?: Hur tidigt får ett bolag säljas?
  May a share be sold just after it is bought?: Får en aktie säljas direkt efter köpet?
  No.: Nej.
  May a company be bought back?: Får man köpa tillbaka i ett bolag?
  How much may be in the pool?: Hur mycket får ligga i poolen?
  How much of one company may a player hold?: Hur mycket av ett bolag får en spelare äga?
  How far does a sale move the price?: Hur mycket sänker en försäljning kursen?
  Does a sold-out company rise?: Stiger ett slutsålt bolag?
  May a company buy shares?: Får ett bolag köpa aktier?
  May a company sell its own shares?: Får ett bolag sälja egna aktier?
  When does the round end?: När slutar rundan?
  How is the par price set?: Hur sätts startkursen?
  When does a company float?: När startar ett bolag?
  Where does its capital come from?: Varifrån kommer kapitalet?
  In what order do companies operate?: I vilken ordning agerar bolagen?
  How are markers stacked after a move?: Hur staplas markörerna efter en flytt?
  Where may a tile go?: Var får en bricka läggas?
  How many tiles in a turn?: Hur många brickor per tur?
  What does track cost?: Vad kostar spår?
  How strict are upgrades?: Hur stränga är reglerna för uppgradering?
  Can towns be upgraded?: Kan småorter uppgraderas?
  When is the home station placed?: När placeras hemstationen?
  What does a station cost?: Vad kostar en station?
  How many stations in a turn, and where?: Hur många stationer per tur, och var?
  May a route end in, or pass through, a full city?: Får en rutt sluta i eller gå genom en full stad?
  May a route use two stops on one tile?: Får en rutt använda två stopp på samma bricka?
  How far does a train go, and may trains be coupled?: Hur långt går ett tåg, och får tåg kopplas ihop?
  How do towns count?: Hur räknas småorter?
  What else affects a run?: Vad mer påverkar en körning?
  Is the best run compulsory?: Måste man köra den bästa rutten?
  May part of the revenue be paid out?: Får en del av intäkten delas ut?
  Which shares pay the company?: Vilka aktier ger utdelning till bolaget?
  How does the price move?: Hur rör sig kursen?
  Which trains are there?: Vilka tåg finns?
  When is the last type on sale?: När säljs den sista typen?
  How many may be bought from the bank in a turn?: Hur många får köpas av banken per tur?
  Any number.: Hur många som helst.
  May companies trade trains?: Får bolag handla med tåg?
  May a train be sold to the bank?: Får ett tåg säljas till banken?
  Must a company own a train?: Måste ett bolag äga ett tåg?
  What if it cannot pay?: Och om det inte kan betala?
  Which are there?: Vilka finns?
  How are they used?: Hur används de?
  May players trade them, and when?: Får spelarna handla med dem, och när?
  May companies buy them?: Får bolag köpa dem?
  Do they block hexes?: Spärrar de hexar?
  Does use close one?: Stänger de när de används?
  When do they close?: När stänger de?
  May the president's certificate go to the pool?: Får ordförandecertifikatet hamna i poolen?
  How does the presidency change hands?: Hur byter ett bolag ordförande?
  Who wins a tie for the presidency?: Vem blir ordförande vid lika innehav?
  Does bankruptcy end the game?: Slutar spelet vid konkurs?
  What if the bank runs out?: Vad händer om bankens pengar tar slut?
  What happens at the top of the market?: Vad händer högst upp på börsen?
  What else ends the game?: Vad mer avslutar spelet?
  Who wins?: Vem vinner?
  Money and supplies: Pengar och förråd
  Is any money secret?: Är några pengar hemliga?
  How large is the bank?: Hur stor är banken?
  Are tiles limited?: Är brickorna begränsade?
  What else is limited?: Vad mer är begränsat?
  Each company has only the stations that its table shows.: Varje bolag har bara de stationer som tabellen visar.
  When all the others have been sold.: När alla de andra är sålda.
  The supply is limited to the tiles that are pictured, except those marked ∞.:
    Förrådet är begränsat till de avbildade brickorna, utom dem som är märkta ∞.
  "These do, as their texts say: {cards}.": "Dessa gör det, enligt sina texter: {cards}."
  As phase {phase} starts, unless their own texts say otherwise.:
    När fas {phase} börjar, om inte deras egna texter säger något annat.
  The supply is limited to the tiles that are pictured.: Förrådet är begränsat till de avbildade brickorna.
  Yes, as the chart of upgrades shows.: Ja, enligt uppgraderingsschemat.
  Only as the notes on the phases or their own texts say.:
    Bara enligt anmärkningarna om faserna eller deras egna texter.
  Nobody can go bankrupt.: Ingen kan gå i konkurs.
  Only what a rule calls secret is hidden.: Bara det som en regel kallar hemligt är dolt.
  See also what is special, below.: Se även särdragen nedan.
  What is special: Särdrag
  What does a run earn, and what else limits it?: Vad ger en körning, och vad mer begränsar den?
  "See the notes on phase {phases}: {rule}": "Se anmärkningarna om fas {phases}: {rule}"
  What other dealings are there?: Vilka andra affärer finns?
  May a train be traded in?: Får ett tåg lämnas i inbyte?
  "Yes, for these: {trains}. The table of trains has the prices.":
    "Ja, mot dessa: {trains}. Priserna står i tågtabellen."
