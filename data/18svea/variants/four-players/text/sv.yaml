# Swedish, model-written.
format: 1
texts:
  The same 240 kr among four players, with two cards and at most six shares each.:
    Samma 240 kr på fyra spelare, med två kort och högst sex aktier var.
