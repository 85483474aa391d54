# Czech, model-written.
format: 1
texts:
  One more 6-train.: O jeden vlak 6 více.
