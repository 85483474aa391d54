# Swedish, model-written.
format: 1
texts:
  The rules of 1830 on a small map of the Low Countries, with ports that pay by the station.:
    Reglerna från 1830 på en liten karta över Benelux, med hamnar som betalar per station.
  Unofficial. 1836Jr30 belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Inofficiellt. 1836Jr30 tillhör sin konstruktör och sina utgivare. Siffror och regler är de som spelas på 18xx.games och kan skilja sig från det tryckta regelhäftet.
  A port pays its value once for each of the company's stations on the route.:
    En hamn ger sitt värde en gång för varje station som bolaget har på rutten.
  In a turn, a company buys only one train of each type from the depot and the pool together.:
    Per tur köper ett bolag bara ett tåg av varje typ från banken och poolen tillsammans.
  A route to a port needs two other stops.: En rutt till en hamn behöver två andra stopp.
  port: hamn
