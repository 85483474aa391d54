# Czech, model-written.
format: 1
texts:
  Auctions: Dražby
  Open auctions for one card or one company at a time, with rising bids or a falling price.:
    Otevřené dražby jedné karty nebo jedné společnosti, s rostoucími nabídkami nebo s klesající cenou.
  The least raise, and what a falling price falls by.: Nejmenší příhoz a částka, o kterou cena klesá.
  The least bid for a company.: Nejnižší nabídka za společnost.
  The least first bid for a card.: Nejnižší první nabídka za kartu.
  Whether a company that has not been started may be put up for auction.:
    Zda lze dát do dražby společnost, která ještě nebyla založena.
  The price of a company that is won with this bid.: Cena akcie společnosti vydražené touto nabídkou.
  Whether a player may bid for a company.: Zda smí hráč dražit společnost.
  The players who may still beat the best bid, in seat order after its bidder.:
    Hráči, kteří ještě mohou přebít nejvyšší nabídku, v pořadí u stolu za tím, kdo ji podal.
  The players who can pay the price are asked in turn, until one of them bids.:
    Hráči, kteří mohou cenu zaplatit, jsou postupně dotázáni, dokud jeden z nich nepodá nabídku.
  In seat order, each player raises by a multiple of {bid_step} or drops out, until only one is left.:
    V pořadí u stolu každý hráč přihodí násobek {bid_step}, nebo odstoupí, dokud nezbude jediný.
  The price falls by {bid_step} each time that all pass, and the first to bid buys. At nothing, the opener must take it.:
    Pokaždé, když všichni pasují, klesne cena o {bid_step}, a kupuje ten, kdo nabídne první. Při nule si kartu musí vzít zahajující hráč.
  The best bidder pays the bank and takes the card.: Hráč s nejvyšší nabídkou zaplatí bance a vezme si kartu.
  The cards are sold one at a time. From the player with the priority deal, each bids at least the opening price or passes. Once somebody has bid, the others in seat order raise by a multiple of {bid_step} or drop out, and the last one left pays the bank. If nobody bids, the price falls by {bid_step} each time that all pass, and the first to bid buys; at nothing, the first player must take it. The priority deal goes to the player after each winner.:
    Karty se prodávají po jedné. Počínaje hráčem s právem prvního tahu každý nabídne alespoň vyvolávací cenu, nebo pasuje. Jakmile někdo nabídne, ostatní v pořadí u stolu přihazují násobky {bid_step}, nebo odstoupí, a poslední zbylý zaplatí bance. Nenabídne-li nikdo, klesne cena o {bid_step} pokaždé, když všichni pasují, a kupuje ten, kdo nabídne první; při nule si kartu musí vzít první hráč. Právo prvního tahu vždy přejde na hráče za vítězem.
  Put a company up for auction: Dát společnost do dražby
  As a turn's purchase, a player may put a company up for auction by bidding at least {least_company_bid}. In seat order, the others raise by a multiple of {bid_step} or drop out. A player at the certificate limit may not bid. The winner pays the whole bid into the company, and takes its president's certificate. Its price is the highest par price at which the bid would pay for that. The next turn goes to the player after the winner.:
    Jako nákup ve svém tahu smí hráč dát do dražby společnost nabídkou alespoň {least_company_bid}. Ostatní v pořadí u stolu přihazují násobky {bid_step}, nebo odstoupí. Hráč, který dosáhl limitu akcií, dražit nesmí. Vítěz zaplatí celou nabídku do společnosti a vezme si její prezidentský certifikát. Cenou akcie je nejvyšší emisní cena, při které by na něj nabídka stačila. Další tah má hráč za vítězem.
  "{actor} is at the certificate limit.": "{actor} už je na limitu akcií."
  Put a card up for auction: Dát kartu do dražby
  As a turn's purchase, a player may put an unsold card up for auction by bidding at least its opening price. In seat order, the others raise by a multiple of {bid_step} or drop out. The winner pays the bank, and the next turn goes to the player after the winner.:
    Jako nákup ve svém tahu smí hráč dát do dražby neprodanou kartu nabídkou alespoň její vyvolávací ceny. Ostatní v pořadí u stolu přihazují násobky {bid_step}, nebo odstoupí. Vítěz zaplatí bance a další tah má hráč za ním.
  Auction: Dražba
