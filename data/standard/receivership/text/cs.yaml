# Czech, model-written.
format: 1
texts:
  Receivership: Nucená správa
  A bankrupt player leaves the game, which goes on. A company that is left with no president runs by itself.:
    Zbankrotovaný hráč opouští hru a ta pokračuje. Společnost, která zůstane bez prezidenta, jezdí sama.
  Whether a company's president's certificate is in the pool.:
    Zda je prezidentský certifikát společnosti na volném trhu.
  The player who finds the routes of a company in receivership.:
    Hráč, který hledá trasy společnosti v nucené správě.
  Whether all players but one are bankrupt.: Zda zbankrotovali všichni hráči až na jednoho.
  A company in receivership keeps its turn, but only runs its trains and withholds.:
    Společnost v nucené správě svůj tah neztrácí, ale jen jede vlaky a výnos zadrží.
  Only a bankruptcy puts a president's certificate in the pool.:
    Prezidentský certifikát se na volný trh dostane jen bankrotem.
  A company in receivership buys no private company.: Společnost v nucené správě nekupuje soukromé společnosti.
  A company in receivership lays no track.: Společnost v nucené správě nestaví tratě.
  "{company} is in receivership.": "{company} je v nucené správě."
  The shares of a company in receivership cannot be sold.: Akcie společnosti v nucené správě nelze prodávat.
  The trains of a company in receivership cannot be bought.: Vlaky společnosti v nucené správě nelze koupit.
  "{source} is in receivership.": "{source} je v nucené správě."
  A bankrupt player's cash goes to the company that needed the train.:
    Hotovost zbankrotovaného hráče připadne společnosti, která vlak potřebovala.
  The priority deal passes over a bankrupt player.: Právo prvního tahu zbankrotovaného hráče přeskočí.
  The first player to hold as much as the president's certificate takes it from the pool, in exchange for those shares.:
    První hráč, který drží tolik, kolik činí prezidentský certifikát, si ho vezme z volného trhu výměnou za tyto akcie.
  Buy a presidency from the pool: Koupit prezidentský certifikát z volného trhu
  A player who is one share short of a president's certificate in the pool may pay for one share, and exchange their shares for it. This is the turn's purchase.:
    Hráč, kterému k prezidentskému certifikátu na volném trhu chybí jedna akcie, smí zaplatit jednu akcii a své akcie za něj vyměnit. Je to nákup tohoto tahu.
  The game ends at once when all players but one are bankrupt.:
    Hra ihned končí, když zbankrotují všichni hráči až na jednoho.
  The rules leave open who finds the routes of a company in receivership.:
    Pravidla neurčují, kdo hledá trasy společnosti v nucené správě.
  The player with the priority deal, or the next who is not bankrupt, finds the routes of a company in receivership.:
    Trasy společnosti v nucené správě hledá hráč s právem prvního tahu, nebo další, který nezbankrotoval.
  A bankrupt player is out of the game, and their private companies close. The shares that they could not sell go to the pool at their price, whatever its limit, and the company that needed the train gets that money. Where nobody else holds enough to be president, a company goes into receivership.:
    Zbankrotovaný hráč vypadává ze hry a jeho soukromé společnosti se zavřou. Akcie, které nemohl prodat, jdou za svůj kurz na volný trh bez ohledu na jeho limit a peníze dostane společnost, která vlak potřebovala. Společnost, v níž nikdo jiný nemá dost akcií, aby se stal prezidentem, přejde do nucené správy.
  A company in receivership that has no train moves a second cell left after its dividend step.:
    Společnost v nucené správě, která nemá vlak, se po kroku dividend posune o druhé pole doleva.
  After a bankruptcy a new president must still buy the train. A company in receivership with no train buys the cheapest in the bank, if it can pay for that.:
    Po bankrotu musí nový prezident vlak stejně koupit. Společnost v nucené správě, která nemá vlak, koupí nejlevnější vlak v bance, pokud na něj má.
  Bankruptcy proceeds: Výtěžek z bankrotu
  Share sale: Prodej akcií
