# Swedish, model-written.
format: 1
texts:
  More powers of private companies: Fler förmågor för privatbolag
  Tiles, stations, trains and markers that a private company gives to the company that owns it.:
    Brickor, stationer, tåg och markörer som ett privatbolag ger bolaget som äger det.
  Whether a company may put a private company's marker on a hex.:
    Om ett bolag får lägga ett privatbolags markör på en hex.
  Where a train may be bought with a private company's discount.:
    Varifrån ett tåg får köpas med ett privatbolags rabatt.
  The private company whose discount is being used, if any.:
    Det privatbolag vars rabatt används just nu, om något.
  "Once, in its track step, the company that owns it may lay a tile for nothing, unconnected and on top of its usual lays. Tiles: {tiles}. Hexes: {places}.":
    "En gång, i sitt byggsteg, får bolaget som äger det lägga en bricka gratis, utan anslutning och utöver sina vanliga byggen. Brickor: {tiles}. Hexar: {places}."
  Lay its tile: Lägg dess bricka
  A company must own {name} to use it.: Ett bolag måste äga {name} för att använda det.
  Once, as its station for a turn, the company that owns it may place one on {place}, for nothing and unconnected.:
    En gång får bolaget som äger det placera turens station på {place}, gratis och utan anslutning.
  Place its station: Placera dess station
  One {gift}-train is set aside. A company that buys this gets that train at once, unless it is at the train limit or the train has rusted. That train can never be sold.:
    Ett {gift}-tåg läggs undan. Ett bolag som köper privatbolaget får genast det tåget, om bolaget inte är vid tåggränsen och tåget inte har rostat. Det tåget kan aldrig säljas.
  The train that came with {name} cannot be sold.: Tåget som följde med {name} kan inte säljas.
  Buy a train for less: Köp ett tåg billigare
  Only a train can be bought with {name}.: Med {name} kan bara ett tåg köpas.
  "Once, the company that owns it may put its marker on a hex. Each of that company's routes that stops there earns {bonus} more until phase {until}, even if this has closed. Hexes: {places}.":
    "En gång får bolaget som äger det lägga dess markör på en hex. Varje rutt som bolaget kör med stopp där ger {bonus} mer fram till fas {until}, även om privatbolaget har stängt. Hexar: {places}."
  Whether a marker may be placed in another company's turn.:
    Om en markör får läggas under ett annat bolags tur.
  "The company that owns it may close it to buy one new train at that discount. Trains: {trains}.":
    "Bolaget som äger det får stänga det för att köpa ett nytt tåg med den rabatten. Tåg: {trains}."
  It takes {discount} off the price of a train.: Det sänker priset på ett tåg med {discount}.
  It halves the price of a train.: Det halverar priset på ett tåg.
  Marker: Markör
  Place its marker: Lägg dess markör
  "{actor} may not put that marker on {place} now.": "{actor} får inte lägga den markören på {place} nu."
