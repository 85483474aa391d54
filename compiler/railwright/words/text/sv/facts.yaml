# Swedish, model-written: the headings of the rules, and what the mechanisms always do.
format: 1
texts:
  Bidding: Budgivning
  Sealed bids: Slutna bud
  Turns: Turer
  Buying: Köp
  Founding and floating: Grundande och start
  Selling: Försäljning
  Limits: Gränser
  Change of president: Byte av ordförande
  Sold-out companies: Slutsålda bolag
  Operating order: Bolagens turordning
  The company's own shares: Egna aktier
  Routes: Rutter
  A bid must top the price or the best bid by at least {amount}.:
    Ett bud måste överstiga priset eller det högsta budet med minst {amount}.
  A share is {unit} of a company. The president's certificate is {percent}.:
    En aktie är {unit} av ett bolag. Ordförandecertifikatet är på {percent}.
  In an upgrade, track that is joined at only one end may be redirected. All other track must stay.:
    Vid en uppgradering får spår som är anslutet i bara ena änden dras om. Allt annat spår måste ligga kvar.
  In turn, buy the first private company on offer, bid on a later one, or pass.:
    "I tur och ordning: köp det första privatbolaget som bjuds ut, bjud på ett senare eller passa."
  Once the first is sold, the next goes at once to its only bidder, or its bidders contest it.:
    När det första är sålt går nästa genast till sin enda budgivare, eller så gör budgivarna upp om det.
  In a contest, the lowest bidder tops the best bid or drops out, until one is left.:
    I en sådan uppgörelse bjuder den med lägst bud över det högsta eller hoppar av, tills en är kvar.
  If all pass while the very first is unsold, its price falls by {amount}. At zero, the player on turn must take it.:
    Om alla passar medan det allra första är osålt sjunker dess pris med {amount}. Vid noll måste spelaren på tur ta det.
  The auction ends when all are sold.: Auktionen slutar när alla är sålda.
  All bid in secret. The highest bidder wins, and pays the bank.:
    Alla bjuder i hemlighet. Högsta budet vinner och betalas till banken.
  A bidder with no rival pays the least bid.: En budgivare utan konkurrent betalar lägsta bud.
  Each may sell any shares, and buy one certificate or found a company.:
    Var och en får sälja valfria aktier och köpa ett certifikat eller grunda ett bolag.
  The round ends when all pass in a row.: Rundan slutar när alla passar i följd.
  A player who has passed may act again if the round goes on.: Den som har passat får agera igen om rundan fortsätter.
  Shares of a founded company are bought from its initial offering, or from the pool.:
    Aktier i ett grundat bolag köps ur nyemissionen eller ur poolen.
  To found a company, choose its par price and buy its president's certificate.:
    Ett bolag grundas genom att man väljer startkurs och köper ordförandecertifikatet.
  A company that has floated operates from the next operating round to begin.:
    Ett bolag som har startat agerar från nästa driftrunda som börjar.
  Shares are sold to the pool. The bank pays for a whole lot at the price before it falls.:
    Aktier säljs till poolen. Banken betalar hela posten till kursen före fallet.
  A player who is over a limit must sell, if that is allowed, before buying or passing.:
    En spelare som ligger över en gräns måste sälja, om det är tillåtet, innan hen köper eller passar.
  The new president hands over ordinary shares of the same total for the president's certificate.:
    Den nya ordföranden lämnar vanliga aktier med samma andel i utbyte mot ordförandecertifikatet.
  In a tie the president stays. Among tied rivals, the next by seat after the old president takes over.:
    Vid lika innehav sitter ordföranden kvar. Bland jämnstora utmanare tar den över som sitter närmast efter den förra ordföranden.
  The certificates are swapped as part of that sale.: Bytet görs som en del av den försäljningen.
  It gets the market price for each share, and the pool's limit applies.:
    Det får börskursen för varje aktie, och poolens gräns gäller.
  The order is fixed as the round starts, and redone if the price of a waiting company moves.:
    Ordningen bestäms när rundan börjar, och görs om ifall kursen flyttas för ett bolag som väntar.
  The president decides for the company, and the company pays from its own treasury.:
    Ordföranden bestämmer för bolaget, och bolaget betalar ur sin egen kassa.
  The home station is not the turn's station.: Hemstationen räknas inte som turens station.
  Until it is placed, its space is kept for it. A kept space does not block routes.:
    Tills den placeras är dess plats reserverad. En reserverad plats spärrar inga rutter.
  The phase sets the colors that may be laid, and the chart of upgrades what fits each hex.:
    Fasen avgör vilka färger som får läggas, och uppgraderingsschemat vad som passar i varje hex.
  The hex must have a station of the company, or the tile must continue track that it reaches. Reach runs from its stations, never reverses, and does not pass through an off-board or a city full of other companies' stations.:
    Bolaget måste ha en station i hexen, eller så måste brickan fortsätta spår som det når. Det når ut från sina stationer, utan att vända och utan att passera ett ytterområde eller en stad full av andra bolags stationer.
  Stations stay with their city, and the old tile goes back to the supply.:
    Stationer följer med sin stad, och den gamla brickan går tillbaka till förrådet.
  No track may run off the map, or into a blank side of a hex that takes no tiles.:
    Inget spår får gå ut från kartan eller in i en tom sida av en hex som inte tar brickor.
  The city needs a free space that is not kept for another company's home.:
    Staden måste ha en ledig plats som inte är reserverad för ett annat bolags hemstation.
  A company may have only one station on a hex.: Ett bolag får ha bara en station i en hex.
  "Each train runs a route of its own: trains cannot be coupled.":
    "Varje tåg kör en egen rutt: tåg kan inte kopplas ihop."
  A route never reverses at a fork, so it cannot use both branches of one.:
    En rutt vänder aldrig i en växel, så den kan inte använda båda grenarna.
  Two cities on one hex are different stops. Different trains may visit the same stop.:
    Två städer i samma hex är olika stopp. Olika tåg får besöka samma stopp.
  The revenue is the sum of the stops on all routes, with any bonuses.:
    Intäkten är summan av stoppen på alla rutter, med eventuella bonusar.
  The president need not choose the routes that earn most.: Ordföranden behöver inte välja de rutter som ger mest.
  Each share earns its percentage of the payout, from the bank. What is withheld goes to the treasury.:
    Varje aktie får sin andel av utdelningen från banken. Det som hålls inne går till kassan.
  A company with no revenue counts as withholding.: Ett bolag utan intäkt räknas som att det håller inne.
  The bank sells new trains in the order of the table, one at a time.:
    Banken säljer nya tåg i tabellens ordning, ett i taget.
  The first train of a type starts its phase at once, and rusts the trains that the table names.:
    Det första tåget av en typ inleder genast sin fas, och de tåg som tabellen anger rostar.
  A rusted train leaves the game unpaid, from a company or from the pool.:
    Ett rostat tåg lämnar spelet utan ersättning, från ett bolag eller ur poolen.
  Companies may buy trains from each other, at any agreed price from {least}.:
    Bolag får köpa tåg av varandra, till valfritt överenskommet pris från {least}.
  A marker that comes to an occupied cell goes under those that are there.:
    En markör som kommer till en upptagen ruta läggs under dem som ligger där.
  Using a power does not close a private company, unless its text says so.:
    Ett privatbolag stänger inte när dess förmåga används, om inte texten säger det.
  Players with the same score share the win.: Spelare med samma slutsumma delar segern.
  "All money is open: the players' cash, the treasuries, the bank, and the price of every deal.":
    "Alla pengar är öppna: spelarnas kontanter, bolagens kassor, banken och priset i varje affär."
  The private companies are on offer in the order of their table.: Privatbolagen bjuds ut i tabellens ordning.
  A bid ties up its cash until that private company is sold.:
    Ett bud binder sina pengar tills det privatbolaget är sålt.
  The player whose turn would be next takes the priority deal. A contest uses up no turns.:
    Spelaren som skulle stå på tur får förturen. En uppgörelse mellan budgivare förbrukar inga turer.
  "The most cards that a player may win: {count}.": "Högsta antal kort som en spelare får vinna: {count}."
  A tie goes to the earlier seat.: Vid lika bud vinner den som sitter först.
  A tie goes to the bidder who comes first among them.: Vid lika bud vinner den av dem som kommer först.
  The player after the last one to buy or sell takes the priority deal.:
    Spelaren efter den som senast köpte eller sålde får förturen.
  A share is the smallest certificate of its company. A larger certificate is several shares.:
    En aktie är bolagets minsta certifikat. Ett större certifikat är flera aktier.
  The president's certificate costs the par price.: Ordförandecertifikatet kostar startkursen.
  "Shares count toward floating however they left the initial offering: bought, given or exchanged.":
    "För starten räknas aktier hur de än har lämnat nyemissionen: köpta, givna eller inbytta."
  Shares can be sold once their company has a par price, even before it floats.:
    Aktier kan säljas så snart bolaget har en startkurs, även innan det har startat.
  A share of a company with no par price cannot be sold, and is worth nothing.:
    En aktie i ett bolag utan startkurs kan inte säljas och är inte värd något.
  A share may be sold in the turn in which it was bought.: En aktie får säljas under samma tur som den köptes.
  The president's certificate counts as one certificate.: Ordförandecertifikatet räknas som ett certifikat.
  The company may sell its own shares to the pool. The bank pays.:
    Bolaget får sälja egna aktier till poolen. Banken betalar.
  In market order the higher price is first. At equal prices it is the marker further right, then the one higher up, then the one that got to the cell first.:
    I börsordning går högre kurs först. Vid lika kurs går markören längst till höger först, sedan den högst upp och sedan den som kom först till rutan.
  An upgrade must keep all the old track.: En uppgradering måste behålla allt gammalt spår.
  Unless its notes say otherwise, a train's number is the most stops that it may make.:
    Om inget annat står vid tåget anger dess nummer hur många stopp det högst får göra.
  A route skips no city, town or off-board on its way.:
    En rutt hoppar inte över någon stad, någon småort eller något ytterområde på vägen.
  Cities, towns and off-boards all count as stops, and none on the way may be skipped.:
    Städer, småorter och ytterområden räknas alla som stopp, och inget på vägen får hoppas över.
  A company at its train limit may buy only by trading in. The old train goes to the pool.:
    Ett bolag vid tåggränsen får köpa bara med inbyte. Det gamla tåget går till poolen.
  A company at its train limit may not buy, even if the purchase would rust a train.:
    Ett bolag vid tåggränsen får inte köpa, inte ens om köpet skulle få ett tåg att rosta.
  The president's sales obey the usual rules of selling, and move prices as usual.:
    Ordförandens försäljningar följer de vanliga reglerna och flyttar kurserna som vanligt.
  A bankrupt player sells all the shares that can be sold, loses all cash, and keeps what is left.:
    En spelare i konkurs säljer alla aktier som går att sälja, förlorar alla kontanter och behåller det som är kvar.
  A price that cannot move up or down stays where it is.: En kurs som inte kan gå upp eller ned står kvar.
  A company never sells a private company, and its income goes to the treasury.:
    Ett bolag säljer aldrig ett privatbolag, och dess inkomst går till kassan.
  A bank that has run out goes on paying. It stays broken, even if money comes back.:
    En bank som har tagit slut fortsätter att betala. Den förblir sprängd även om pengar kommer tillbaka.
  Seat the players at random. The first seat has the priority deal.: Lotta spelarnas platser. Den första har förturen.
  The president's certificate costs twice the par price.: Ordförandecertifikatet kostar dubbla startkursen.
  The president's certificate costs the par price for each share that it stands for.:
    Ordförandecertifikatet kostar startkursen för varje aktie som det motsvarar.
  "{company} keeps the whole of {hex} until it places its home station. If the hex has track by then, it chooses the city.":
    "{company} har hela {hex} reserverad tills hemstationen placeras. Har hexen spår då väljer bolaget stad."
  A route may visit only one of {places}.: En rutt får besöka bara en av {places}.
  Companies may buy trains from each other.: Bolag får köpa tåg av varandra.
  A variant of {game}: En variant av {game}
  A variant of {game}, a game by {designer}: En variant av {game}, ett spel av {designer}
  The rules in order of play: Reglerna i spelordning
  Summary by question: Sammanfattning i frågor
  Glossary: Ordlista
  Each player takes the starting cash from the bank.: Varje spelare tar sitt startkapital från banken.
  At any point: När som helst
  As above.: Som ovan.
  Also in this step: Också i detta steg
  Credit: Kredit
  A company pays from its own treasury.: Ett bolag betalar ur sin egen kassa.
  A company at its train limit may buy only by trading in.: Ett bolag vid tåggränsen får köpa bara med inbyte.
  The stations of {companies} block nobody.: Stationer som tillhör {companies} spärrar ingen.
  Nor may it pass through {places}.: Den får inte heller gå igenom {places}.
  At the start: Vid starten
  If all pass, the price of the first on offer falls by {amount}. At zero, the player on turn must take it.:
    Om alla passar sjunker priset på det första som bjuds ut med {amount}. Vid noll måste spelaren på tur ta det.
  After such sales, another company's train must cost so much that the last share sold was needed.:
    Efter sådana försäljningar måste ett annat bolags tåg kosta så mycket att den sist sålda aktien behövdes.
  A bankrupt player still scores what is left.: En spelare i konkurs får ändå räkna det som är kvar.
  Several companies rise one after another, in operating order.:
    Flera bolag stiger efter varandra, i bolagens turordning.
  A bankrupt player sells all the shares that can be sold, and loses all cash.:
    En spelare i konkurs säljer alla aktier som går att sälja och förlorar alla kontanter.
  "A route may visit only one stop on this hex: {place}.":
    "En rutt får besöka bara ett stopp på den här hexen: {place}."
  "See the full rules for: {topics}.": "Se de fullständiga reglerna om: {topics}."
  A president may sell down to less than the president's certificate only if another player holds at least as much as it stands for. That player takes over.:
    En ordförande får sälja ned till mindre än ordförandecertifikatet bara om en annan spelare äger minst lika mycket som det motsvarar. Den spelaren tar över.
  This is checked only as the stock round ends.: Detta kontrolleras bara när aktierundan slutar.
  A company need not lay a tile.: Ett bolag behöver inte lägga någon bricka.
  A company need not place a station.: Ett bolag behöver inte placera någon station.
  A cost that a tile has covered is not paid again for an upgrade.:
    En kostnad som en bricka har täckt betalas inte igen vid en uppgradering.
  These sales may change the president of another company.:
    Dessa försäljningar får leda till att ett annat bolag byter ordförande.
  A private company that closes leaves the game, and pays no more income.:
    Ett privatbolag som stänger lämnar spelet och ger ingen mer inkomst.
  A company's marker goes on its par price as it is founded.:
    Bolagets markör läggs på startkursen redan när det grundas.
  Outside a contest, a player who has passed may buy or bid in a later turn.:
    Utanför en uppgörelse mellan budgivare får den som har passat köpa eller bjuda i en senare tur.
  The cheapest train may be a new one, or one in the pool.:
    Det billigaste tåget kan vara ett nytt eller ett i poolen.
  A private company is bought from its owner only if the owner agrees.:
    Ett privatbolag köps av sin ägare bara om ägaren går med på det.
  The notes on a train tell which stops do not count toward its number.:
    Vilka stopp som inte räknas mot ett tågs nummer står vid tåget.
