# Swedish, model-written.
format: 1
texts:
  Three stock rounds and five operating rounds, for a shorter evening.:
    Tre aktierundor och fem driftrundor, för en kortare kväll.
  The summary does not give the full order of rounds. This is ours, without its last three.:
    Sammanfattningen anger inte hela ordningen av rundor. Detta är vår, utan de tre sista.
