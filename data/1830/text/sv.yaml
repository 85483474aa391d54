# Swedish, model-written.
format: 1
texts:
  Railroad building and stock dealing in the northeastern United States.:
    Järnvägsbygge och aktieaffärer i nordöstra USA.
  Unofficial. 1830 belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Inofficiellt. 1830 tillhör sin konstruktör och sina utgivare. Siffror och regler är de som spelas på 18xx.games och kan skilja sig från det tryckta regelhäftet.
