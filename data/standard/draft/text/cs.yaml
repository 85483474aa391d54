# Czech, model-written.
format: 1
texts:
  Drafts: Výběr karet
  Players take turns to pick cards, in place of an auction.: Hráči si místo aukce střídavě vybírají karty.
  In this order, each player must buy one of the cards that are left, at face value. The rest leave the game.:
    V tomto pořadí si každý hráč musí koupit jednu ze zbývajících karet za její nominální hodnotu. Ostatní opouštějí hru.
