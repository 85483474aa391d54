# Czech, model-written: how trains count their stops and are paid for them.
format: 1
texts:
  cities: města
  towns: městečka
  off-boards: vnější spojení
  "Not counted toward its length: {kinds}.": "Do jeho délky se nepočítají: {kinds}."
  "Paid stops: the best {count}, with a station among them.":
    "Počet placených zastávek: {count}. Platí se ty nejlepší a musí mezi nimi být stanice společnosti."
  "Paid before any other stop: {kinds}.": "Přednost při placení mají: {kinds}."
  "Worth nothing to it: {kinds}.": "Nic mu nevynášejí: {kinds}."
  "Values ×{factor}, without bonuses: {kinds}.": "Hodnota ×{factor}, bez bonusů: {kinds}."
  "Not counted toward any train's length: {places}.": "Do délky žádného vlaku se nepočítá: {places}."
  "No train may stop here: {places}.": "Zde nesmí zastavit žádný vlak: {places}."
  "Counted ×{factor} toward a train's length: {places}.": "Do délky vlaku se počítá ×{factor}: {places}."
  It passes any number of towns, and is paid for them only where it has stops to spare.:
    Projede libovolný počet městeček; platí se za ně, jen zbývají-li mu zastávky.
  Its stops are worth ×{factor}, without bonuses.: Jeho zastávky mají hodnotu ×{factor}, bez bonusů.
  The train runs as above.: Vlak jezdí jako výše.
  "Price with a trade-in: {prices}.": "Cena s protiúčtem: {prices}."
  Kind: Druh
