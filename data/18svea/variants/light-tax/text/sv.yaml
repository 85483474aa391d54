# Swedish, model-written.
format: 1
texts:
  The tax on shares is halved.: Skatten på aktier är halverad.
