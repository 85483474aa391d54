# Czech, model-written: the comparison of two games.
format: 1
texts:
  There is no such rule.: Takové pravidlo zde není.
  In detail: Podrobně
  north: sever
  north-east: severovýchod
  east: východ
  south-east: jihovýchod
  south: jih
  south-west: jihozápad
  west: západ
  north-west: severozápad
  flat: ploché
  pointy: špičaté
  side {number}: strana {number}
  routes end here: trasy zde končí
  stop {number}: zastávka {number}
  changed in a way that no sentence tells: změna, kterou žádná věta nevystihne
  the companies' turns: tahy společností
  nothing that a player sees: nic, čeho by si hráč všiml
  Size: Velikost
  Length: Délka
  Charges: Poplatky
  What ends the game: Co ukončí hru
  Who wins: Kdo vyhrává
  A game takes {time}.: Partie trvá {time}.
  "{count} stock rounds":
    one: jedno burzovní kolo
    few: "{count} burzovní kola"
    other: "{count} burzovních kol"
  "{count} operating rounds":
    one: jedno provozní kolo
    few: "{count} provozní kola"
    other: "{count} provozních kol"
  The game has at most {stock} and {operating}.: Hra má nejvýše {stock} a {operating}.
  "The phase sets how many operating rounds follow each stock round: {counts}.":
    "Kolik provozních kol následuje po každém burzovním, určuje fáze: {counts}."
  It is for {players} players.:
    one: Hra je pro {players} hráče.
    few: Hra je pro {players} hráče.
    other: Hra je pro {players} hráčů.
  The map has {count} hexes to build on.:
    one: Na mapě se staví na jediném hexu.
    other: Na mapě se staví na {count} hexech.
  There are {count} companies.:
    one: Ve hře je jedna společnost.
    few: Ve hře jsou {count} společnosti.
    other: Ve hře je {count} společností.
  With {players} players, each starts with {amount}.: Při {players} hráčích má každý na začátku {amount}.
  With {players} players, the certificate limit is {limit}.: Při {players} hráčích je limit akcií {limit}.
  There are {count} cards, and no private companies.:
    one: Místo soukromých společností je ve hře jedna karta.
    few: Místo soukromých společností jsou ve hře {count} karty.
    other: Místo soukromých společností je ve hře {count} karet.
  There are {count} private companies.:
    one: Ve hře je jedna soukromá společnost.
    few: Ve hře jsou {count} soukromé společnosti.
    other: Ve hře je {count} soukromých společností.
  There are no private companies.: Soukromé společnosti ve hře nejsou.
  They are sold in an open auction as the game starts.: Prodávají se v otevřené dražbě na začátku hry.
  The game starts with an auction by sealed bids.: Hra začíná dražbou obálkovou metodou.
  An auction by sealed bids follows {round}.: Po kole {round} následuje dražba obálkovou metodou.
  "A company's turn goes in this order: {steps}.": "Tah společnosti má toto pořadí: {steps}."
  "{place}, stop {number}": "{place}, zastávka {number}"
  not set by the phase: fáze neurčuje
  Only the treasury pays.: Platí jen pokladna.
  open: veřejné
  secret: tajné
  starts at {value}: na začátku {value}
  starts anew with each “{name}”: obnovuje se vždy pro „{name}“
  runs: jízda
  as usual: jako obvykle
  on the back of: na rubu vlaku
  neutral stations: neutrální stanice
  later labels: pozdější označení
  stubs of track: pahýly kolejí
  uses {count} of a train's stops: z dosahu vlaku ubírá {count}
  deck: balíček
  shares: akcie
  A {name}-train costs {price}, and there is no limit to them.: Vlak {name} stojí {price} a počet kusů není omezen.
  A {name}-train costs {price}, and there are {count}.:
    one: Vlak {name} stojí {price} a je jen jeden.
    few: Vlak {name} stojí {price} a jsou {count} kusy.
    other: Vlak {name} stojí {price} a je jich {count}.
  What a game's sheet marks with † is assumed here too.: Co je v přehledu hry označeno †, je i zde jen předpoklad.
