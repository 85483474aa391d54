# Czech, model-written.
format: 1
texts:
  The tax on shares is halved.: Daň z akcií je poloviční.
