# Swedish, model-written.
format: 1
texts:
  Drafts: Kortval
  Players take turns to pick cards, in place of an auction.: Spelarna turas om att välja kort, i stället för en auktion.
  In this order, each player must buy one of the cards that are left, at face value. The rest leave the game.:
    I denna ordning måste varje spelare köpa ett av de kvarvarande korten till nominellt värde. Resten lämnar spelet.
