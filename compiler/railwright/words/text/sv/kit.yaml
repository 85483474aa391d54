# Swedish, model-written: the print-and-play kit, and the legend of the map.
format: 1
texts:
  Tracks and tables: Spår och tabeller
  Mats: Underlägg
  Seat cards: Platskort
  Seat: Plats
  Money: Pengar
  In the file of money: I filen med pengar
  Train supply: Tågförråd
  Revenue track: Intäktsspår
  Payout table: Utdelningstabell
  Operated: Har kört
  "{count} players":
    one: en spelare
    other: "{count} spelare"
  "At the start: {value}": "Från början: {value}"
  Find the amount paid out at the left, and the holding along the top.:
    Sök upp det utdelade beloppet till vänster och innehavet överst.
  A station's place in a city is only {size} mm across.: En stationsplats i en stad är bara {size} mm i diameter.
  Print the file of money on one side. It adds up to {amount}.:
    Skriv ut filen med pengar enkelsidigt. Den innehåller sammanlagt {amount}.
  For a cutting machine, each page has a file of outlines. Cut the red lines only.:
    För en skärmaskin finns en fil med konturer till varje sida. Skär bara de röda linjerna.
  Turn a company's price marker over once it has operated.: Vänd ett bolags kursmarkör när det har haft sin tur.
  A revenue marker that is turned over counts {amount} more.: En vänd intäktsmarkör räknas som {amount} mer.
  A marker with a number counts 1, or {count} when it is turned over.:
    En markör med en siffra räknas som 1, eller som {count} när den är vänd.
  Cards with two faces cannot hide in a deck. Draw them from a bag or an envelope.:
    Kort med två framsidor går inte att dölja i en lek. Dra dem ur en påse eller ett kuvert.
  A striped hex is an off-board area, not a tile.: En randig hex är ett ytterområde, inte en bricka.
  Where track narrows toward a stop, routes may end there but not pass through.:
    Där spåret smalnar av mot ett stopp får en rutt sluta, men inte passera.
  The first tile on a hex must join the stubs of track that are printed there.:
    Den första brickan på en hex måste ansluta till de spårstumpar som är tryckta där.
  Letters in a dashed box are the label that a tile needs there from that color on.:
    Bokstäver i en streckad ram är den märkning som en bricka måste ha där från och med den färgen.
  The reference sheet has the rest.: Resten står i regelöversikten.
