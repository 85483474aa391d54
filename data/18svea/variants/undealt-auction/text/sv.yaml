# Swedish, model-written.
format: 1
texts:
  The dealt cards are handed in, and the others come up for sale in a random order.:
    De utdelade korten lämnas in, och de övriga bjuds ut i slumpvis ordning.
  The other reading of the auction. The cards that were not dealt are the ones sold.:
    "Den andra tolkningen av auktionen: korten som inte delades ut är de som säljs."
  The summary does not say whether players keep their dealt cards in this reading. They do not.:
    Sammanfattningen säger inte om spelarna behåller sina utdelade kort i denna tolkning. Det gör de inte.
  The summary disagrees with itself about which cards are sold. Here it is those that were not dealt.:
    Sammanfattningen motsäger sig själv om vilka kort som säljs. Här är det de som inte delades ut.
