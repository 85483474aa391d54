# Swedish, model-written.
format: 1
texts:
  Receivership: Tvångsförvaltning
  A bankrupt player leaves the game, which goes on. A company that is left with no president runs by itself.:
    En spelare i konkurs lämnar spelet, som fortsätter. Ett bolag som blir utan ordförande sköter sig självt.
  Whether a company's president's certificate is in the pool.: Om ett bolags ordförandecertifikat ligger i poolen.
  The player who finds the routes of a company in receivership.:
    Spelaren som väljer rutter åt ett bolag under tvångsförvaltning.
  Whether all players but one are bankrupt.: Om alla spelare utom en är i konkurs.
  A company in receivership keeps its turn, but only runs its trains and withholds.:
    Ett bolag under tvångsförvaltning behåller sin tur, men kör bara sina tåg och håller inne intäkten.
  Only a bankruptcy puts a president's certificate in the pool.:
    Bara en konkurs för ett ordförandecertifikat till poolen.
  A company in receivership buys no private company.: Ett bolag under tvångsförvaltning köper inga privatbolag.
  A company in receivership lays no track.: Ett bolag under tvångsförvaltning lägger inga spår.
  "{company} is in receivership.": "{company} står under tvångsförvaltning."
  The shares of a company in receivership cannot be sold.:
    Aktier i ett bolag under tvångsförvaltning kan inte säljas.
  The trains of a company in receivership cannot be bought.:
    Tåg i ett bolag under tvångsförvaltning kan inte köpas.
  "{source} is in receivership.": "{source} står under tvångsförvaltning."
  A bankrupt player's cash goes to the company that needed the train.:
    Kontanterna hos en spelare i konkurs går till bolaget som behövde tåget.
  The priority deal passes over a bankrupt player.: Förturen hoppar över en spelare i konkurs.
  The first player to hold as much as the president's certificate takes it from the pool, in exchange for those shares.:
    Den första spelare som har lika mycket som ordförandecertifikatet tar det ur poolen i utbyte mot de aktierna.
  Buy a presidency from the pool: Köp ett ordförandecertifikat ur poolen
  A player who is one share short of a president's certificate in the pool may pay for one share, and exchange their shares for it. This is the turn's purchase.:
    En spelare som saknar en aktie till ett ordförandecertifikat i poolen får betala för en aktie och byta sina aktier mot det. Det är turens köp.
  The game ends at once when all players but one are bankrupt.:
    Spelet slutar genast när alla spelare utom en är i konkurs.
  The rules leave open who finds the routes of a company in receivership.:
    Reglerna säger inte vem som väljer rutter åt ett bolag under tvångsförvaltning.
  The player with the priority deal, or the next who is not bankrupt, finds the routes of a company in receivership.:
    Spelaren med förtur, eller nästa som inte är i konkurs, väljer rutter åt ett bolag under tvångsförvaltning.
  A bankrupt player is out of the game, and their private companies close. The shares that they could not sell go to the pool at their price, whatever its limit, and the company that needed the train gets that money. Where nobody else holds enough to be president, a company goes into receivership.:
    En spelare i konkurs är ute ur spelet, och spelarens privatbolag stängs. Aktierna som inte gick att sälja går till poolen till sin kurs, oavsett dess gräns, och bolaget som behövde tåget får pengarna. Ett bolag där ingen annan har nog för att bli ordförande sätts under tvångsförvaltning.
  A company in receivership that has no train moves a second cell left after its dividend step.:
    Ett bolag under tvångsförvaltning som saknar tåg flyttas ett andra steg åt vänster efter sin utdelning.
  After a bankruptcy a new president must still buy the train. A company in receivership with no train buys the cheapest in the bank, if it can pay for that.:
    Efter en konkurs måste en ny ordförande ändå köpa tåget. Ett bolag under tvångsförvaltning som saknar tåg köper det billigaste i banken, om det har råd.
  Bankruptcy proceeds: Medel från konkursen
  Share sale: Aktieförsäljning
