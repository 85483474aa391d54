# Swedish, model-written.
format: 1
texts:
  One more 6-train.: Ett 6-tåg till.
