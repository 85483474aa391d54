# Czech, model-written.
format: 1
texts:
  The rules of 1830 on a small map of the Low Countries, with ports that pay by the station.:
    Pravidla 1830 na malé mapě Nizozemí a Belgie, s přístavy, které platí podle počtu stanic.
  Unofficial. 1836Jr30 belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Neoficiální. Hra 1836Jr30 patří svému autorovi a vydavatelům. Čísla a pravidla odpovídají hře na 18xx.games a mohou se lišit od tištěných pravidel.
  A port pays its value once for each of the company's stations on the route.:
    Přístav vynese svou hodnotu za každou stanici společnosti na trase.
  In a turn, a company buys only one train of each type from the depot and the pool together.:
    Za tah koupí společnost z banky a volného trhu dohromady jen jeden vlak každého typu.
  A route to a port needs two other stops.: Trasa do přístavu potřebuje dvě další zastávky.
  port: přístav
