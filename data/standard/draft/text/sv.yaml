# Swedish, model-written.
format: 1
texts:
  Drafts: Kortval
  Players take turns to pick cards, in place of an auction.:
    Spelarna turas om att välja kort, i stället för en auktion.
  What a card costs in a draft on top of its face value. No pass lowers it.:
    Vad ett kort kostar i ett kortval utöver sitt nominella värde. Inget pass sänker det.
  What a card costs in a draft.: Vad ett kort kostar i ett kortval.
  In this order, each player must buy one of the cards that are left, at face value. The rest leave the game.:
    I denna ordning måste varje spelare köpa ett av de kvarvarande korten till nominellt värde. Resten lämnar spelet.
  In this order, again and again, each player looks at the top cards of the pile, secretly keeps one, and shuffles the rest under the pile. The last card of the pile, unless it is a blank, lies face up and may be passed, which makes it {markdown} cheaper. At its least price it must be taken. Once only blanks are left, all show their cards and pay.:
    I denna ordning, varv efter varv, ser varje spelare på högens översta kort, behåller ett i hemlighet och lägger resten blandade under högen. Högens sista kort ligger öppet, om det inte är blankt, och man får passa, vilket gör det {markdown} billigare. Till sitt lägsta pris måste det tas. När bara blanka kort återstår visar alla sina kort och betalar.
  In this order, again and again, each player buys one of the cards or passes. The game's first turn is no pass. This stops when all have passed in a row, unless only one card is left. Each pass then makes it {markdown} cheaper, and at its least price it must be taken.:
    I denna ordning, varv efter varv, köper varje spelare ett av korten eller passar. I spelets första tur får man inte passa. Det tar slut när alla har passat i följd, om inte bara ett kort återstår. Varje pass gör det då {markdown} billigare, och till sitt lägsta pris måste det tas.
  Draft: Kortval
