# Swedish, model-written: how trains count their stops and are paid for them.
format: 1
texts:
  cities: städer
  towns: småorter
  off-boards: ytterområden
  "Not counted toward its length: {kinds}.": "Räknas inte in i dess längd: {kinds}."
  "Paid stops: the best {count}, with a station among them.":
    "Betalda stopp: de {count} bästa, varav ett med bolagets station."
  "Paid before any other stop: {kinds}.": "Betalas före alla andra stopp: {kinds}."
  "Worth nothing to it: {kinds}.": "Ger tåget ingenting: {kinds}."
  "Values ×{factor}, without bonuses: {kinds}.": "Värden ×{factor}, utan bonusar: {kinds}."
  "Not counted toward any train's length: {places}.": "Räknas inte in i något tågs längd: {places}."
  "No train may stop here: {places}.": "Här får inget tåg stanna: {places}."
  "Counted ×{factor} toward a train's length: {places}.": "Räknas ×{factor} i ett tågs längd: {places}."
  It passes any number of towns, and is paid for them only where it has stops to spare.:
    Det passerar valfritt antal småorter och får betalt för dem bara om det har stopp till övers.
  Its stops are worth ×{factor}, without bonuses.: Dess stopp är värda ×{factor}, utan bonusar.
  The train runs as above.: Tåget kör som ovan.
  "Price with a trade-in: {prices}.": "Pris med inbyte: {prices}."
  Kind: Slag
