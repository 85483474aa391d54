# Czech, model-written.
format: 1
texts:
  With two players, each president's certificate is 30%, except in the company of Cornelius Vanderbilt.:
    "Ve dvou hráčích má každá prezidentská akcie 30\_%, kromě společnosti Cornelia Vanderbilta."
  A quick game in the 1830 family around Chesapeake Bay, where exported trains keep up the pace.:
    Rychlá hra z rodiny 1830 u zálivu Chesapeake, které udávají tempo vyvážené vlaky.
  Unofficial. 18Chesapeake belongs to its designer and publishers. The figures and rules are those played on 18xx.games, which may differ from the printed rulebook.:
    Neoficiální. Hra 18Chesapeake patří svému autorovi a vydavatelům. Čísla a pravidla odpovídají hře na 18xx.games a mohou se lišit od tištěných pravidel.
  With two players, when the one who is not president buys a share, the newest share of that company in the pool first leaves the game. If it was the one being bought, the purchase is spent and nothing is paid.:
    Když ve dvou hráčích kupuje akcii ten, kdo není prezidentem, nejdřív opustí hru nejnovější akcie této společnosti na volném trhu. Byla-li to ta kupovaná, nákup propadá a nic se neplatí.
  With two players, a floated company with no share in the pool counts as sold out.:
    Ve dvou hráčích je spuštěná společnost bez akcií na volném trhu vyprodaná.
  With two players, a company's unsold shares go to the pool as it floats.:
    Ve dvou hráčích jdou neprodané akcie při spuštění společnosti na volný trh.
  With two players, each president's certificate is 30% and there are seven shares of 10%, except in the company of Cornelius Vanderbilt.:
    Ve dvou hráčích má každá prezidentská akcie 30 % a běžných akcií po 10 % je sedm. Neplatí to pro společnost karty Cornelius Vanderbilt.
