# Czech, model-written.
format: 1
texts:
  A national railway: Státní dráha
  A company that nobody owns. It takes over companies that fail, and may run trains by itself.:
    Společnost, kterou nikdo nevlastní. Přebírá společnosti, které zkrachují, a může sama provozovat vlaky.
  The national railway. Unless a title names one, it is the last company.:
    Státní dráha. Neurčí-li ji hra, je to poslední společnost.
  What the national railway starts with.: S čím státní dráha začíná.
  How many cells a price moves left as its company is nationalized.:
    O kolik polí se cena posune doleva při znárodnění společnosti.
  Whether the national railway gets the cash, trains and private companies of a company that is nationalized.:
    Zda státní dráha dostane hotovost, vlaky a soukromé společnosti znárodněné společnosti.
  Whether a company that has been nationalized can be started again.: Zda lze znárodněnou společnost znovu založit.
  Whether the national railway runs its best routes unasked.: Zda státní dráha jede své nejlepší trasy bez dotazu.
  Whether the national railway holds back a token for a hex.: Zda si státní dráha schovává žeton pro daný hex.
  How many tokens the national railway has that are not held back.: Kolik má státní dráha žetonů, které si neschovává.
  The national railway: Státní dráha
  Nobody owns the national railway, {national}, and it has no price.:
    Státní dráhu ({national}) nikdo nevlastní a nemá žádnou cenu akcie.
  "{company} is the national railway, and has no shares.": "{company} je státní dráha a nemá akcie."
  Nationalization: Znárodnění
  The company is nationalized. Its price moves one cell left, and the bank pays the players the new price for each of their shares. It closes, and can be started again. From its richest city down, {national} puts a token in place of each of its stations, but only one to a hex.:
    Společnost je znárodněna. Její cena se posune o pole doleva a banka vyplatí hráčům novou cenu za každou jejich akcii. Společnost zanikne a lze ji znovu založit. Od nejvýnosnějšího města nahradí {national} každou její stanici svou, na každém hexu však jen jednu.
  "{national} holds back a token for each of these hexes, which can go nowhere else: {places}.":
    "{national} si pro každý z těchto hexů schovává žeton, který nesmí jinam: {places}."
  The national railway, {national}, takes the last turn of each operating round.:
    Státní dráha ({national}) má poslední tah každého provozního kola.
  The bank gives {national} {national_capital} to start with.:
    "{national} dostane do začátku od banky {national_capital}."
  The player with the priority deal makes the moves of {national}.:
    Za státní dráhu ({national}) táhne hráč s právem prvního tahu.
  "{national} keeps all its revenue.": "{national} si ponechává celý výnos."
  Nobody helps {national} to pay for a train.: Státní dráze ({national}) nikdo nepomáhá zaplatit vlak.
  "{national} never counts as sold out.": "{national} se nikdy nepočítá jako vyprodaná."
  Nobody may buy a train from {national}.: Od státní dráhy ({national}) nesmí nikdo koupit vlak.
  The national railway does not sell its trains.: Státní dráha své vlaky neprodává.
  "{national} is in play from the start.": "{national} je ve hře od začátku."
  Buy train: Nákup vlaku
  In its turn, {national} places its home station if it has none there, may lay track, runs its best routes and keeps the revenue. If it has no train, it buys the cheapest that the bank has, if it can. It then buys new trains, for as long as it has the cash and is under its limit.:
    Ve svém tahu {national} postaví svou domovskou stanici, pokud tam žádnou nemá, smí stavět koleje, jede své nejlepší trasy a výnos si ponechá. Nemá-li vlak, koupí nejlevnější, který banka má, pokud může. Potom kupuje nové vlaky, dokud má hotovost a je pod svým limitem.
