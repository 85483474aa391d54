# Czech, model-written.
format: 1
texts:
  More powers of private companies: Další schopnosti soukromých společností
  Tiles, stations, trains and markers that a private company gives to the company that owns it.:
    Dílky, stanice, vlaky a žetony, které soukromá společnost dává společnosti, jež ji vlastní.
  Whether a company may put a private company's marker on a hex.:
    Zda společnost smí položit žeton soukromé společnosti na daný hex.
  Where a train may be bought with a private company's discount.:
    Odkud lze koupit vlak se slevou soukromé společnosti.
  The private company whose discount is being used, if any.:
    Soukromá společnost, jejíž sleva se právě používá.
  "Once, in its track step, the company that owns it may lay a tile for nothing, unconnected and on top of its usual lays. Tiles: {tiles}. Hexes: {places}.":
    "Společnost, která ji vlastní, smí jednou při stavbě trati zdarma položit dílek, bez napojení a navíc k běžné stavbě. Dílky: {tiles}. Hexy: {places}."
  Lay its tile: Položení jejího dílku
  A company must own {name} to use it.: "{name} může použít jen společnost, která ji vlastní."
  Once, as its station for a turn, the company that owns it may place one on {place}, for nothing and unconnected.:
    Společnost, která ji vlastní, smí jednou jako svou stanici v tahu postavit stanici na {place}, zdarma a bez napojení.
  Place its station: Postavení její stanice
  One {gift}-train is set aside. A company that buys this gets that train at once, unless it is at the train limit or the train has rusted. That train can never be sold.:
    Jeden vlak {gift} se odloží stranou. Společnost, která ji koupí, tento vlak ihned dostane, pokud není na limitu vlaků a vlak nezrezivěl. Tento vlak nelze nikdy prodat.
  The train that came with {name} cannot be sold.: Vlak získaný s {name} nelze prodat.
  Buy a train for less: Koupě vlaku se slevou
  Only a train can be bought with {name}.: S {name} lze jen koupit vlak.
  "Once, the company that owns it may put its marker on a hex. Each of that company's routes that stops there earns {bonus} more until phase {until}, even if this has closed. Hexes: {places}.":
    "Společnost, která ji vlastní, smí jednou položit její žeton na hex. Každá její trasa, která tam staví, vynáší až do fáze {until} o {bonus} více, i když se soukromá společnost zavře. Hexy: {places}."
  Whether a marker may be placed in another company's turn.:
    Zda lze žeton položit v tahu jiné společnosti.
  "The company that owns it may close it to buy one new train at that discount. Trains: {trains}.":
    "Společnost, která ji vlastní, ji smí zavřít a koupit jeden nový vlak s touto slevou. Vlaky: {trains}."
  It takes {discount} off the price of a train.: Snižuje cenu vlaku o {discount}.
  It halves the price of a train.: Snižuje cenu vlaku na polovinu.
  Marker: Žeton
  Place its marker: Položení jejího žetonu
  "{actor} may not put that marker on {place} now.": "{actor} teď nesmí položit tento žeton na {place}."
