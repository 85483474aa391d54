# Swedish, model-written.
format: 1
texts:
  Mergers: Fusioner
  One company takes over another, or small companies become a large one, alone or together.:
    Ett bolag tar över ett annat, eller små bolag blir ett stort, ensamma eller tillsammans.
  The least that the prices of a merger count as.: Det lägsta som kurserna i en fusion räknas som.
  The most that the prices of a merger count as.: Det högsta som kurserna i en fusion räknas som.
  How many companies may merge at once.: Hur många bolag som får gå samman på en gång.
  How many of them may have the same president.: Hur många av dem som får ha samma ordförande.
  How many stations a merged company may keep.: Hur många stationer ett sammanslaget bolag får behålla.
  Whether a company may take over another.: Om ett bolag får ta över ett annat.
  Whether a company takes part in merger rounds.: Om ett bolag deltar i fusionsrundor.
  Whether a company may convert by itself.: Om ett bolag får ombildas på egen hand.
  Whether a company that has not been started may be formed by a conversion or a merger.:
    Om ett bolag som inte har startats får bildas genom ombildning eller fusion.
  Whether another player's company joins a merger only if they agree.:
    Om en annan spelares bolag går med i en fusion bara om spelaren samtycker.
  The companies that can be formed now.: De bolag som kan bildas nu.
  The companies that may join a merger, which are those with a station in a city that one of its members reaches.:
    De bolag som får gå med i en fusion, alltså de som har en station i en stad som någon av dess medlemmar når.
  The price of the company that a conversion forms.: Kursen för det bolag som en ombildning ger.
  The price of the company that a merger forms.: Kursen för det bolag som en fusion ger.
  Whether an owner has two of a merger's companies, or can buy a share of the new one.:
    Om en ägare har två av bolagen i en fusion, eller kan köpa en aktie i det nya.
  Whether a player can buy a share of the company that is being formed.:
    Om en spelare kan köpa en aktie i det bolag som bildas.
  The players who are offered one share after a merger.: De spelare som erbjuds en aktie efter en fusion.
  Its cash, trains, private companies and stations go to the company that takes over, and it closes.:
    Dess kassa, tåg, privatbolag och stationer går till det bolag som tar över, och det läggs ned.
  The company takes back stations until it has one to a hex and no more than it may keep.:
    Bolaget tar tillbaka stationer tills det har högst en per hex och inte fler än det får behålla.
  Merger round: Fusionsrunda
  In operating order, each company with only one shareholder may convert, lead a merger or pass.:
    I bolagens turordning får varje bolag med bara en aktieägare ombildas, leda en fusion eller passa.
  Another player's company joins only if that player agrees.:
    En annan spelares bolag går med bara om den spelaren samtycker.
  The leader may add more companies, one at a time, each reached by one that is in the merger already.:
    Det ledande bolaget får lägga till fler bolag, ett i taget, som vart och ett nås av något som redan är med i fusionen.
  In turn, each owner may buy any number of shares. The last who can must buy one, if there is no president yet.:
    I tur och ordning får varje ägare köpa valfritt antal aktier. Om det ännu inte finns någon ordförande måste den sista som kan köpa en.
  In turn, each of these players may buy one share.: I tur och ordning får var och en av dessa spelare köpa en aktie.
  Take over a company: Ta över ett bolag
  From phase {first_phase}, a company may in its turn take over another that has the same president. It pays the players the market price for their shares of that one, which closes. It gets that one's cash, trains, cards and stations, keeps one station to a hex, and discards down to its train limit.:
    Från fas {first_phase} får ett bolag under sin tur ta över ett annat som har samma ordförande. Det betalar spelarna börskursen för deras aktier i det andra, som läggs ned. Det får dess kassa, tåg, kort och stationer, behåller en station per hex och gör sig av med tåg över sin tåggräns.
  No company is taken over before phase {first_phase}.: Inget bolag tas över före fas {first_phase}.
  Convert: Ombilda
  A company may convert into one that has not been started, at the highest par price that is not above its own or {least_merger_price}. Its president gets the president's certificate for nothing, and the new company takes over all that it has. The president may buy any number of shares, and then each other player one.:
    Ett bolag får ombildas till ett som inte har startats, till den högsta startkurs som inte överstiger det högre av dess egen kurs och {least_merger_price}. Dess ordförande får ordförandecertifikatet gratis, och det nya bolaget tar över allt som det har. Ordföranden får köpa valfritt antal aktier, och sedan varje annan spelare en.
  "{actor} cannot convert at its price, or there is no company left to form.":
    "{actor} kan inte ombildas vid sin kurs, eller så finns inget bolag kvar att bilda."
  Merge: Gå samman
  "Up to {most_in_merger} companies, and {most_of_one_owner} of one owner, may merge into one that has not been started. Each that joins must have a station that one already in the merger reaches, and its owner must agree. Add their highest and lowest prices, and bring the sum within {least_merger_price} to {most_merger_price}: the new price is the highest par price that is not above that. Each old company is exchanged for one share, and the new one takes over all that it has. It keeps {stations_after_merger} stations at most, on different hexes. The owners may buy any number of shares, and one of them must become president. Then each player may buy one.":
    "Högst {most_in_merger} bolag, varav högst {most_of_one_owner} med samma ägare, får gå samman till ett som inte har startats. Varje bolag som går med måste ha en station som något som redan är med når, och dess ägare måste samtycka. Lägg ihop deras högsta och lägsta kurs, och håll summan inom {least_merger_price} till {most_merger_price}: den nya kursen är den högsta startkurs som inte överstiger den. Varje gammalt bolag byts mot en aktie, och det nya tar över allt som det har. Det behåller högst {stations_after_merger} stationer, på olika hexar. Ägarna får köpa valfritt antal aktier, och en av dem måste bli ordförande. Sedan får varje spelare köpa en."
  There is no company left to form.: Det finns inget bolag kvar att bilda.
  The first owner to have two shares of a merged company swaps them for the president's certificate.:
    Den första ägare som har två aktier i ett sammanslaget bolag byter dem mot ordförandecertifikatet.
  Merger: Fusion
