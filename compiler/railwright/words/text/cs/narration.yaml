# Czech, model-written: the log of a game.
format: 1
texts:
  Capital: Kapitál
  Withheld: Zadrženo
  Sale of shares: Prodej akcií
  to make up the price: doplatek ceny
  for track: za kolej
  for a station: za stanici
  for a train: za vlak
  for a share: za akcii
  on going bankrupt: při bankrotu
  on closing: při zániku
  "The {train}-trains rust: {losses}.": "Vlaky {train} rezaví: {losses}."
  "{payer} pays {amount} to {payee}": "{payer} platí {amount}, příjemcem je {payee}"
  The players agreed to stop.: Hráči se dohodli, že skončí.
  The game is over.: Hra skončila.
  "{cards} go to {target}.": "{target} získává tyto karty: {cards}."
  "{owner} loses {count}": "{owner} přichází o {count}"
  "{company} earns nothing.": "{company} nic nevydělává."
  "{company} stays at {price}.": "{company} zůstává na {price}."
  nothing: nic
  "{payee} gets {amount}": "{payee} dostává {amount}"
  "{company} rises to {price}.": "{company} stoupá na {price}."
  "{company} falls to {price}.": "{company} klesá na {price}."
  "{player} is the only bidder, and gets {card} for {price}.":
    Draží jen {player}, a získává tak kartu {card} za {price}.
  "{players} are tied. A tie goes to whoever was asked first.":
    "{players} nabízejí stejně. Při shodě vyhrává ten, kdo byl na řadě dřív."
  "{by} sells {shares} of {company}": "{by} prodává {shares} společnosti {company}"
  "{by} issues {shares}": "{by} prodává z pokladny {shares}"
  "{by} lays tile {tile} on {hex}": "{by} pokládá dílek {tile} na hex {hex}"
  "{by} places a station in {city}": "{by} staví stanici ve městě {city}"
  "{by} runs for {revenue}": "{by} jede a vydělává {revenue}"
  "{by} withholds {amount}.": "{by} zadržuje {amount}."
  "{by} buys a {train}-train from {source}": "{by} kupuje vlak {train} (prodává {source})"
  "{deal}, trading in a {train}-train.": "{deal} a odevzdává vlak {train}."
  "{deal} for {price}": "{deal} za {price}"
  "{by} buys {percent} of {company} from {source}": "{by} kupuje {percent} společnosti {company} z {source:of}"
  "{by} buys a share of {company} from {source}": "{by} kupuje akcii společnosti {company} z {source:of}"
  "{by} runs.": "{by} jede."
  "{run}, as recorded: the rules give these routes another result, or refuse them.":
    "{run}, jak stojí v záznamu: pravidla dávají těmto trasám jiný výsledek, nebo je nedovolují."
  "{by} buys {card} for {price}.": "{by} kupuje kartu {card} za {price}."
  "{by} uses {action}": "{by} používá kartu {action}"
  The game is ended by agreement.: Hra končí dohodou.
  "{by} lays no track.": "{by} nestaví žádnou kolej."
  "{by} lays no more track.": "{by} další kolej nestaví."
  "{by} places no station.": "{by} nestaví stanici."
  "{by} places no more stations.": "{by} další stanici nestaví."
  "{by} buys no train.": "{by} nekupuje žádný vlak."
  "{by} buys no more trains.": "{by} další vlak nekupuje."
  "{by} issues no shares.": "{by} neprodává žádné vlastní akcie."
  "{by} issues no more shares.": "{by} další vlastní akcie neprodává."
  The game ends. {players} wins with {score}.: Hra končí. {players} vítězí s výsledkem {score}.
  "{by} ends the turn.": "{by} končí tah."
  "{by} uses no power.": "{by} nepoužívá žádnou schopnost."
  The game ends. {players} share the win with {score}.: Hra končí. {players} vítězí společně s výsledkem {score}.
  "{by} buys a {train}-train from {supply}": "{by} kupuje ze {supply:of} vlak {train}"
