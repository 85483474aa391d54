# Swedish, model-written.
format: 1
texts:
  It counts each of its two stops twice.: Det räknar båda sina stopp två gånger.
  Whenever the assigned company runs, the bank pays its treasury {fee} for each train that ran.:
    Varje gång det tilldelade bolaget kör betalar banken {fee} till dess kassa för varje tåg som gick.
  A new kind of train, the 2E, which counts its two stops double, and a thirteenth card, the Mail Contract.:
    Ett nytt slags tåg, 2E, som räknar sina två stopp dubbelt, och ett trettonde kort, Postavtal.

  # Names
  Mail Contract: Postavtal
