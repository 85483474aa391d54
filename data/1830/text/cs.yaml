# Czech, model-written.
format: 1
texts:
  Railroad building and stock dealing in the northeastern United States.:
    Stavba železnic a obchod s akciemi na severovýchodě Spojených států.
  Unofficial. 1830 belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Neoficiální. Hra 1830 patří svému autorovi a vydavatelům. Čísla a pravidla odpovídají hře na 18xx.games a mohou se lišit od tištěných pravidel.
