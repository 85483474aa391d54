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
