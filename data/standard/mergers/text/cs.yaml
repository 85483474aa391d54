# Czech, model-written.
format: 1
texts:
  Mergers: Fúze
  One company takes over another, or small companies become a large one, alone or together.:
    Jedna společnost převezme jinou, nebo se malé společnosti stanou velkou, samy či společně.
  The least that the prices of a merger count as.: Nejnižší hodnota, za kterou se počítá součet cen při fúzi.
  The most that the prices of a merger count as.: Nejvyšší hodnota, za kterou se počítá součet cen při fúzi.
  How many companies may merge at once.: Kolik společností se smí sloučit najednou.
  How many of them may have the same president.: Kolik z nich smí mít stejného prezidenta.
  How many stations a merged company may keep.: Kolik stanic si sloučená společnost smí ponechat.
  Whether a company may take over another.: Zda smí společnost převzít jinou.
  Whether a company takes part in merger rounds.: Zda se společnost účastní kol fúzí.
  Whether a company may convert by itself.: Zda se společnost smí přeměnit sama.
  Whether a company that has not been started may be formed by a conversion or a merger.:
    Zda smí dosud nezaložená společnost vzniknout přeměnou nebo fúzí.
  Whether another player's company joins a merger only if they agree.:
    Zda se společnost jiného hráče připojí k fúzi jen s jeho souhlasem.
  The companies that can be formed now.: Společnosti, které nyní mohou vzniknout.
  The companies that may join a merger, which are those with a station in a city that one of its members reaches.:
    Společnosti, které se smějí připojit k fúzi, tedy ty se stanicí ve městě, kam dosáhne některý z jejích členů.
  The price of the company that a conversion forms.: Cena společnosti, která vznikne přeměnou.
  The price of the company that a merger forms.: Cena společnosti, která vznikne fúzí.
  Whether an owner has two of a merger's companies, or can buy a share of the new one.:
    Zda má některý majitel ve fúzi dvě společnosti, nebo může koupit akcii té nové.
  Whether a player can buy a share of the company that is being formed.:
    Zda může hráč koupit akcii vznikající společnosti.
  The players who are offered one share after a merger.: Hráči, kterým se po fúzi nabídne jedna akcie.
  Its cash, trains, private companies and stations go to the company that takes over, and it closes.:
    Její hotovost, vlaky, soukromé společnosti a stanice přejdou na přebírající společnost a ona zanikne.
  The company takes back stations until it has one to a hex and no more than it may keep.:
    Společnost bere zpět stanice, dokud nemá na každém hexu jen jednu a celkem nejvýše tolik, kolik si smí ponechat.
  Merger round: Kolo fúzí
  In operating order, each company with only one shareholder may convert, lead a merger or pass.:
    V pořadí společností se každá společnost s jediným akcionářem smí přeměnit, vést fúzi, nebo pasovat.
  Another player's company joins only if that player agrees.: Společnost jiného hráče se připojí jen s jeho souhlasem.
  The leader may add more companies, one at a time, each reached by one that is in the merger already.:
    Vedoucí společnost smí po jedné přibírat další, pokud na každou dosáhne některá, která už ve fúzi je.
  In turn, each owner may buy any number of shares. The last who can must buy one, if there is no president yet.:
    Každý majitel smí postupně koupit libovolný počet akcií. Není-li ještě prezident, poslední, kdo může, musí jednu koupit.
  In turn, each of these players may buy one share.: Každý z těchto hráčů smí postupně koupit jednu akcii.
  Take over a company: Převzít společnost
  From phase {first_phase}, a company may in its turn take over another that has the same president. It pays the players the market price for their shares of that one, which closes. It gets that one's cash, trains, cards and stations, keeps one station to a hex, and discards down to its train limit.:
    Od fáze {first_phase} smí společnost ve svém tahu převzít jinou, která má stejného prezidenta. Zaplatí hráčům tržní cenu za jejich akcie přebírané společnosti a ta zanikne. Dostane její hotovost, vlaky, karty a stanice, ponechá si na každém hexu jednu stanici a vyřadí vlaky nad svůj limit.
  No company is taken over before phase {first_phase}.: Před fází {first_phase} nelze žádnou společnost převzít.
  Convert: Přeměnit
  A company may convert into one that has not been started, at the highest par price that is not above its own or {least_merger_price}. Its president gets the president's certificate for nothing, and the new company takes over all that it has. The president may buy any number of shares, and then each other player one.:
    "Společnost se smí přeměnit v dosud nezaloženou, a to za nejvyšší emisní cenu, která nepřevyšuje vyšší z těchto dvou: její vlastní cenu a {least_merger_price}. Její prezident dostane zdarma prezidentský certifikát a nová společnost převezme vše, co měla. Prezident smí koupit libovolný počet akcií a potom každý další hráč jednu."
  "{actor} cannot convert at its price, or there is no company left to form.":
    "{actor} se při své ceně nemůže přeměnit, nebo už nezbývá společnost, která by mohla vzniknout."
  Merge: Sloučit
  "Up to {most_in_merger} companies, and {most_of_one_owner} of one owner, may merge into one that has not been started. Each that joins must have a station that one already in the merger reaches, and its owner must agree. Add their highest and lowest prices, and bring the sum within {least_merger_price} to {most_merger_price}: the new price is the highest par price that is not above that. Each old company is exchanged for one share, and the new one takes over all that it has. It keeps {stations_after_merger} stations at most, on different hexes. The owners may buy any number of shares, and one of them must become president. Then each player may buy one.":
    "Společnosti se smějí sloučit v dosud nezaloženou: celkem nejvýše {most_in_merger}, z toho nejvýše {most_of_one_owner} od jednoho majitele. Každá, která se připojí, musí mít stanici, na kterou dosáhne některá už zúčastněná, a její majitel musí souhlasit. Sečtěte jejich nejvyšší a nejnižší cenu a součet omezte na rozmezí {least_merger_price} až {most_merger_price}: novou cenou je nejvyšší emisní cena, která jej nepřevyšuje. Každá stará společnost se vymění za jednu akcii a nová převezme vše, co měla. Stanic si ponechá nejvýše {stations_after_merger}, na různých hexech. Majitelé smějí koupit libovolný počet akcií a jeden z nich se musí stát prezidentem. Potom smí každý hráč koupit jednu."
  There is no company left to form.: Už nezbývá společnost, která by mohla vzniknout.
  The first owner to have two shares of a merged company swaps them for the president's certificate.:
    První majitel, který má dvě akcie sloučené společnosti, je vymění za prezidentský certifikát.
  Merger: Fúze
