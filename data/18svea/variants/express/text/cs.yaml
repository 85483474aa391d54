# Czech, model-written.
format: 1
texts:
  It counts each of its two stops twice.: Obě své zastávky počítá dvakrát.
  Whenever the assigned company runs, the bank pays its treasury {fee} for each train that ran.:
    Při každé jízdě přiřazené společnosti zaplatí banka do její pokladny {fee} za každý vlak, který jel.
  A new kind of train, the 2E, which counts its two stops double, and a thirteenth card, the Mail Contract.:
    Nový vlak 2E, který své dvě zastávky počítá dvojnásobně, a třináctá karta, Poštovní smlouva.

  # Names
  Mail Contract: Poštovní smlouva
