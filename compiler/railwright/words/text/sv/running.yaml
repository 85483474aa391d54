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
