# Swedish, model-written: the log of a game.
format: 1
texts:
  Capital: Kapital
  Withheld: Innehållet
  Sale of shares: Aktieförsäljning
  to make up the price: för att täcka priset
  for track: för spår
  for a station: för en station
  for a train: för ett tåg
  for a share: för en aktie
  on going bankrupt: vid konkursen
  on closing: vid nedläggningen
  "The {train}-trains rust: {losses}.": "{train}-tågen rostar: {losses}."
  "{payer} pays {amount} to {payee}": "{payer} betalar {amount} till {payee}"
  The players agreed to stop.: Spelarna kom överens om att sluta.
  The game is over.: Spelet är slut.
  "{cards} go to {target}.": "{cards} går till {target}."
  "{owner} loses {count}": "{owner} förlorar {count}"
  "{company} earns nothing.": "{company} tjänar ingenting."
  "{company} stays at {price}.": "{company} står kvar på {price}."
  nothing: ingenting
  "{payee} gets {amount}": "{payee} får {amount}"
  "{company} rises to {price}.": "{company} stiger till {price}."
  "{company} falls to {price}.": "{company} sjunker till {price}."
  "{player} is the only bidder, and gets {card} for {price}.": "{player} är ensam budgivare och får {card} för {price}."
  "{players} are tied. A tie goes to whoever was asked first.":
    "{players} bjuder lika. Då vinner den som tillfrågades först."
  "{by} sells {shares} of {company}": "{by} säljer {shares} i {company}"
  "{by} issues {shares}": "{by} säljer {shares} ur kassan"
  "{by} lays tile {tile} on {hex}": "{by} lägger bricka {tile} på {hex}"
  "{by} places a station in {city}": "{by} placerar en station i {city}"
  "{by} runs for {revenue}": "{by} kör in {revenue}"
  "{by} withholds {amount}.": "{by} håller inne {amount}."
  "{by} buys a {train}-train from {source}": "{by} köper ett {train}-tåg från {source}"
  "{deal}, trading in a {train}-train.": "{deal} och lämnar ett {train}-tåg i byte."
  "{deal} for {price}": "{deal} för {price}"
  "{by} buys {percent} of {company} from {source}": "{by} köper {percent} av {company} från {source}"
  "{by} buys a share of {company} from {source}": "{by} köper en aktie i {company} från {source}"
  "{by} runs.": "{by} kör."
  "{run}, as recorded: the rules give these routes another result, or refuse them.":
    "{run}, enligt protokollet: reglerna ger dessa rutter ett annat resultat eller tillåter dem inte."
  "{by} buys {card} for {price}.": "{by} köper {card} för {price}."
  "{by} uses {action}": "{by} använder {action}"
  The game is ended by agreement.: Spelet avslutas enligt överenskommelse.
  "{by} lays no track.": "{by} bygger inget spår."
  "{by} lays no more track.": "{by} bygger inte mer spår."
  "{by} places no station.": "{by} placerar ingen station."
  "{by} places no more stations.": "{by} placerar inga fler stationer."
  "{by} buys no train.": "{by} köper inget tåg."
  "{by} buys no more trains.": "{by} köper inga fler tåg."
  "{by} issues no shares.": "{by} säljer inga egna aktier."
  "{by} issues no more shares.": "{by} säljer inga fler egna aktier."
  The game ends. {players} wins with {score}.: Spelet är slut. {players} vinner med {score}.
  "{by} ends the turn.": "{by} avslutar sin tur."
  "{by} uses no power.": "{by} använder ingen förmåga."
  The game ends. {players} share the win with {score}.: Spelet är slut. {players} delar segern med {score}.
  "{by} buys a {train}-train from {supply}": "{by} köper ett {train}-tåg från {supply}"
