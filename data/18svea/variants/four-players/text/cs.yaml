# Czech, model-written.
format: 1
texts:
  The same 240 kr among four players, with two cards and at most six shares each.:
    Stejných 240 kr pro čtyři hráče, každý se dvěma kartami a nejvýš šesti akciemi.
