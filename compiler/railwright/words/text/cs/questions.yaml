# Czech, model-written: the summary by question.
format: 1
texts:
  Opening: Začátek hry
  How are the first cards handed out?: Jak se rozdělují první karty?
  Does an unsold private company get cheaper?: Zlevňuje neprodaná soukromá společnost?
  May shares be sold in the first stock round?: Smí se v prvním burzovním kole prodávat?
  Yes.: Ano.
  Stock rounds: Burzovní kola
  Who goes first?: Kdo začíná?
  In what order does a player sell and buy?: V jakém pořadí se prodává a kupuje?
  How many purchases in a turn?: Kolik nákupů za tah?
  What does a share cost?: Kolik stojí akcie?
  How early may a company be sold?: Odkdy lze akcie společnosti prodávat?
  May a share be sold just after it is bought?: Lze prodat právě koupenou akcii?
  No.: Ne.
  May a company be bought back?: Lze prodané akcie koupit zpět?
  How much may be in the pool?: Kolik akcií smí být na volném trhu?
  How much of one company may a player hold?: Jaký podíl jedné společnosti smí hráč držet?
  How far does a sale move the price?: O kolik prodej sníží cenu?
  Does a sold-out company rise?: Stoupá vyprodaná společnost?
  May a company buy shares?: Smí společnost kupovat akcie?
  May a company sell its own shares?: Smí společnost prodávat vlastní akcie?
  When does the round end?: Kdy kolo končí?
  How is the par price set?: Jak se určuje emisní cena?
  When does a company float?: Kdy se společnost spustí?
  Where does its capital come from?: Odkud má kapitál?
  In what order do companies operate?: V jakém pořadí společnosti hrají?
  How are markers stacked after a move?: Jak se žetony po posunu skládají?
  Where may a tile go?: Kam lze položit dílek?
  How many tiles in a turn?: Kolik dílků za tah?
  What does track cost?: Kolik stojí stavba?
  How strict are upgrades?: Jak přísná jsou vylepšení?
  Can towns be upgraded?: Lze vylepšovat městečka?
  When is the home station placed?: Kdy se staví domovská stanice?
  What does a station cost?: Kolik stojí stanice?
  How many stations in a turn, and where?: Kolik stanic za tah, a kam?
  May a route end in, or pass through, a full city?: Smí trasa končit v plném městě, nebo jím projet?
  May a route use two stops on one tile?: Smí trasa použít dvě zastávky na jednom dílku?
  How far does a train go, and may trains be coupled?: Jak daleko vlak dojede, a lze vlaky spojovat?
  How do towns count?: Jak se počítají městečka?
  What else affects a run?: Co dalšího ovlivňuje jízdu?
  Is the best run compulsory?: Je nejlepší jízda povinná?
  May part of the revenue be paid out?: Lze vyplatit jen část příjmu?
  Which shares pay the company?: Které akcie vynášejí společnosti?
  How does the price move?: Jak se posouvá cena?
  Which trains are there?: Jaké vlaky ve hře jsou?
  When is the last type on sale?: Odkdy je v prodeji poslední typ?
  How many may be bought from the bank in a turn?: Kolik jich lze za tah koupit od banky?
  Any number.: Libovolný počet.
  May companies trade trains?: Smějí společnosti s vlaky obchodovat?
  May a train be sold to the bank?: Lze vlak prodat bance?
  Must a company own a train?: Musí mít společnost vlak?
  What if it cannot pay?: Co když na něj nemá?
  Which are there?: Které ve hře jsou?
  How are they used?: Jak se používají?
  May players trade them, and when?: Smějí s nimi hráči obchodovat, a kdy?
  May companies buy them?: Smějí je kupovat společnosti?
  Do they block hexes?: Blokují hexy?
  Does use close one?: Zavírají se použitím?
  When do they close?: Kdy se zavírají?
  May the president's certificate go to the pool?: Smí prezidentská akcie na volný trh?
  How does the presidency change hands?: Jak se mění prezident?
  Who wins a tie for the presidency?: Kdo se stane prezidentem při shodě?
  Does bankruptcy end the game?: Končí hra bankrotem?
  What if the bank runs out?: Co když bance dojdou peníze?
  What happens at the top of the market?: Co se děje na vrcholu burzy?
  What else ends the game?: Čím ještě hra končí?
  Who wins?: Kdo vyhrává?
  Money and supplies: Peníze a zásoby
  Is any money secret?: Jsou některé peníze tajné?
  How large is the bank?: Jak velká je banka?
  Are tiles limited?: Je počet dílků omezen?
  What else is limited?: Co dalšího je omezeno?
  Each company has only the stations that its table shows.: Každá společnost má jen tolik stanic, kolik uvádí tabulka.
  When all the others have been sold.: Jakmile se prodají všechny ostatní.
  The supply is limited to the tiles that are pictured, except those marked ∞.:
    K dispozici jsou jen vyobrazené dílky; ty se značkou ∞ bez omezení.
  "These do, as their texts say: {cards}.": "Ano, podle svých textů tyto: {cards}."
  As phase {phase} starts, unless their own texts say otherwise.: Na začátku fáze {phase}, neříká-li jejich text jinak.
  The supply is limited to the tiles that are pictured.: K dispozici jsou jen vyobrazené dílky.
  Yes, as the chart of upgrades shows.: Ano, podle přehledu vylepšení.
  Only as the notes on the phases or their own texts say.: Jen podle poznámek k fázím nebo podle svých textů.
  Nobody can go bankrupt.: Nikdo nemůže zbankrotovat.
  Only what a rule calls secret is hidden.: Skryté je jen to, co pravidlo označí za tajné.
  See also what is special, below.: Viz také zvláštnosti níže.
  What is special: Zvláštnosti hry
  What does a run earn, and what else limits it?: Co jízda vynáší, a co ji ještě omezuje?
  "See the notes on phase {phases}: {rule}": "Viz poznámky k fázi {phases}: {rule}"
  What other dealings are there?: Jaké jsou další obchody?
  May a train be traded in?: Lze dát vlak na protiúčet?
  "Yes, for these: {trains}. The table of trains has the prices.":
    "Ano, při koupi těchto: {trains}. Ceny jsou v tabulce vlaků."
