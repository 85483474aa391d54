# Swedish, model-written: the elements of the game, the tips and the worked example.
format: 1
texts:
  Bank and pool: Banken och poolen
  The elements of the game: Spelets delar
  The companies are {names}.: Bolagen är {names}.
  A company has {span} stations.:
    one: Ett bolag har {span} station.
    other: Ett bolag har {span} stationer.
  "It has the new trains: {trains}.": "Den säljer de nya tågen: {trains}."
  The pool holds shares that have been sold, and trains that have been given up.:
    I poolen ligger sålda aktier och tåg som har lämnats ifrån.
  "Cities: {cities}. Towns: {towns}.": "Städer: {cities}. Småorter: {towns}."
  A player holds cash, shares and private companies.: En spelare har pengar, aktier och privatbolag.
  The values of the off-boards change with the phases.: Ytterområdenas värden ändras med faserna.
  "Besides any power, a card shows this: {figures}.": "Utöver sin förmåga visar ett kort detta: {figures}."
  A player holds cash, shares and cards.: En spelare har pengar, aktier och kort.
  It may own up to {count} trains.:
    one: Det får äga ett tåg.
    other: Det får äga högst {count} tåg.
  "The phase sets how many trains it may own: {span}.": "Fasen avgör hur många tåg det får äga: {span}."
  The worked example does not fit these rules, so it is left out.:
    Spelexemplet stämmer inte med dessa regler och är därför utelämnat.
  At the end: Till sist
  "Why:": "Varför:"
  "The rule:": "Regeln:"
  The map after step {number}: Kartan efter steg {number}
  The money goes to the treasury of {company}.: Pengarna går till kassan i {company}.
  "{round} begins.": "{round} börjar."
  "{company} takes its turn.": Turen går till {company}.
  Tips and notes: Tips och anmärkningar
  Tips: Tips
  Contents: Innehåll
  "Play time: {time}": "Speltid: {time}"
  "{player} is dealt these cards: {cards}.": "{player} får korten {cards}."
  Everybody passes.: Alla passar.
  "{figure} goes from {old} to {new}": "{figure} går från {old} till {new}"
  "The card {card} is flipped: its {changes}.": "Kortet {card} vänds: dess {changes}."
  The card {card} is flipped.: Kortet {card} vänds.
  "The new track crosses a border: {terrain}.": "Det nya spåret korsar en gräns: {terrain}."
  The {train}-train stops at {stops}.: "{train}-tåget stannar i {stops}."
  That is {amount} for each {percent}.: Det blir {amount} per {percent}.
  "{letters} is {company}.": "{letters} är {company}."
  What ends it: Vad som avslutar spelet
  The final count: Sluträkning
  "{number}, all free": "{number}, alla gratis"
