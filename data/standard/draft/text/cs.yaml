# Czech, model-written.
format: 1
texts:
  Drafts: Výběr karet
  Players take turns to pick cards, in place of an auction.: Hráči si místo aukce střídavě vybírají karty.
  What a card costs in a draft on top of its face value. No pass lowers it.:
    Kolik karta stojí při výběru nad svou nominální hodnotu. Pasování tuto část nesnižuje.
  What a card costs in a draft.: Kolik karta stojí při výběru.
  In this order, each player must buy one of the cards that are left, at face value. The rest leave the game.:
    V tomto pořadí si každý hráč musí koupit jednu ze zbývajících karet za její nominální hodnotu. Ostatní opouštějí hru.
  In this order, again and again, each player looks at the top cards of the pile, secretly keeps one, and shuffles the rest under the pile. The last card of the pile, unless it is a blank, lies face up and may be passed, which makes it {markdown} cheaper. At its least price it must be taken. Once only blanks are left, all show their cards and pay.:
    V tomto pořadí si stále dokola každý hráč prohlédne horní karty balíčku, jednu si tajně ponechá a ostatní zamíchané vrátí pod balíček. Poslední karta balíčku, není-li prázdná, leží lícem nahoru a lze ji odmítnout, čímž zlevní o {markdown}. Za nejnižší cenu se vzít musí. Jakmile zbývají jen prázdné karty, všichni své karty ukážou a zaplatí.
  In this order, again and again, each player buys one of the cards or passes. The game's first turn is no pass. This stops when all have passed in a row, unless only one card is left. Each pass then makes it {markdown} cheaper, and at its least price it must be taken.:
    V tomto pořadí stále dokola každý hráč koupí jednu z karet, nebo pasuje. V prvním tahu hry pasovat nelze. Končí se, když všichni po sobě pasují, ledaže zbývá jediná karta. Tu pak každé pasování zlevní o {markdown} a za nejnižší cenu se vzít musí.
  Draft: Výběr karet
