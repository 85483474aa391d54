# Czech, model-written: the print-and-play kit, and the legend of the map.
format: 1
texts:
  Tracks and tables: Ukazatele a tabulky
  Mats: Podložky
  Seat cards: Karty pořadí
  Seat: Pořadí
  Money: Peníze
  In the file of money: V souboru s penězi
  Train supply: Zásoba vlaků
  Revenue track: Ukazatel příjmů
  Payout table: Tabulka dividend
  Operated: Po tahu
  "{count} players":
    one: jeden hráč
    few: "{count} hráči"
    other: "{count} hráčů"
  "At the start: {value}": "Na začátku: {value}"
  Find the amount paid out at the left, and the holding along the top.:
    Vlevo najděte vyplácenou částku, nahoře podíl akcionáře.
  A station's place in a city is only {size} mm across.: Místo pro stanici ve městě má průměr jen {size} mm.
  Print the file of money on one side. It adds up to {amount}.:
    Soubor s penězi tiskněte jednostranně. Celkem obsahuje {amount}.
  For a cutting machine, each page has a file of outlines. Cut the red lines only.:
    Pro řezací plotr má každá stránka soubor s obrysy. Řežte jen červené čáry.
  Turn a company's price marker over once it has operated.: Po tahu společnosti otočte její žeton na burze.
  A revenue marker that is turned over counts {amount} more.: Otočený žeton příjmu platí o {amount} více.
  A marker with a number counts 1, or {count} when it is turned over.: Žeton s číslem platí za 1, otočený za {count}.
  Cards with two faces cannot hide in a deck. Draw them from a bag or an envelope.:
    Oboustranné karty v balíčku neskryjete. Losujte je ze sáčku nebo z obálky.
  A striped hex is an off-board area, not a tile.: Pruhované pole je vnější spojení, nikoli dílek.
  Where track narrows toward a stop, routes may end there but not pass through.:
    Kde se kolej k zastávce zužuje, může trasa končit, ale nesmí tudy projet.
  The first tile on a hex must join the stubs of track that are printed there.:
    První dílek na poli musí navázat na předtištěné konce kolejí.
  Letters in a dashed box are the label that a tile needs there from that color on.:
    Písmena v čárkovaném rámečku udávají, jaké označení tam musí mít dílek od této barvy dál.
  The reference sheet has the rest.: Zbytek najdete v přehledu pravidel.
