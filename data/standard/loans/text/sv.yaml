# Swedish, model-written.
format: 1
texts:
  Loans: Lån
  Companies borrow from the bank, pay interest and repay.: Bolag lånar av banken, betalar ränta och amorterar.
  What it costs to repay a loan.: Vad det kostar att betala tillbaka ett lån.
  What a loan brings in.: Vad ett lån ger.
  How many loans a company may have.: Hur många lån ett bolag får ha.
  The interest on one loan.: Räntan på ett lån.
  How many cells a price moves left for a loan, and back as it is repaid.:
    Hur många rutor kursen flyttas åt vänster för ett lån, och tillbaka när det betalas.
  What the loans that a company may still take would bring in.: Vad de lån som ett bolag ännu får ta skulle ge.
  The interest that a company owes in an operating round.: Den ränta som ett bolag ska betala i en driftrunda.
  The loans of a company that closes are cancelled.: Lånen i ett bolag som läggs ned skrivs av.
  A loan brings in {loan_proceeds}, and is repaid for {loan_size}. A company may have {most_loans}. One that must borrow for a payment takes as few as will do.:
    Ett lån ger {loan_proceeds} och betalas tillbaka med {loan_size}. Ett bolag får ha {most_loans}. Ett bolag som måste låna till en betalning tar så få som räcker.
  The company takes as few loans as will raise the money, up to {most_loans} in all. Each brings in {loan_proceeds}.:
    Bolaget tar så få lån som räcker till beloppet, högst {most_loans} sammanlagt. Varje lån ger {loan_proceeds}.
  The company pays the bank {loan_size} for each loan that it repays.:
    Bolaget betalar banken {loan_size} för varje lån som det betalar tillbaka.
  Interest: Ränta
  The company pays the bank {loan_interest} for each loan that it had as the round began. If it is short, it first takes more loans.:
    Bolaget betalar banken {loan_interest} för varje lån som det hade när rundan började. Om pengarna inte räcker tar det först fler lån.
  Repayment: Amortering
  The company must repay loans, at {loan_size} each, for as long as it has the cash.:
    Bolaget måste betala tillbaka lån, med {loan_size} för varje, så länge kassan räcker.
  If a company cannot pay its interest, its president pays the rest, and must sell shares if need be. If even that is not enough, the bank takes what there is, and the company's price moves one cell left.:
    Om ett bolag inte kan betala sin ränta betalar dess ordförande resten, och måste sälja aktier om det behövs. Om inte ens det räcker tar banken det som finns, och bolagets kurs flyttas en ruta åt vänster.
  The loans go to the company that takes over, even past its limit.:
    Lånen går till det bolag som tar över, även över dess gräns.
  "A company with no train borrows what it lacks for one from the bank, before anybody else pays: up to {most_loans} loans in all, of {loan_proceeds} each.":
    "Ett bolag utan tåg lånar det som fattas till ett från banken, innan någon annan betalar: högst {most_loans} lån sammanlagt, på {loan_proceeds} vardera."
  "A company borrows what it lacks for track: up to {most_loans} loans in all, of {loan_proceeds} each.":
    "Ett bolag lånar det som fattas till spår: högst {most_loans} lån sammanlagt, på {loan_proceeds} vardera."
  Take a loan: Ta ett lån
  At any time in its turn, a company may take a loan of {loan_proceeds}, until it has {most_loans}.:
    När som helst under sin tur får ett bolag ta ett lån på {loan_proceeds}, tills det har {most_loans}.
  "{actor} has all the loans that it may have.": "{actor} har alla lån som det får ha."
  Repay a loan: Betala tillbaka ett lån
  After its interest, a company may repay loans, at {loan_size} each.:
    Efter räntan får ett bolag betala tillbaka lån, med {loan_size} för varje.
  "{actor} has no loan, or not the cash to repay one.":
    "{actor} har inget lån, eller inte pengar att betala tillbaka ett."
  After its dividend step, a company pays the bank {loan_interest} for each loan that it had as the round began, and takes more loans if it is short. What is still missing comes from its president, who must sell shares if need be. If even that is not enough, its price moves one cell left.:
    Efter utdelningssteget betalar ett bolag banken {loan_interest} för varje lån som det hade när rundan började, och tar fler lån om pengarna inte räcker. Det som ändå fattas betalas av dess ordförande, som måste sälja aktier om det behövs. Om inte ens det räcker flyttas kursen en ruta åt vänster.
  At the end, each company's price first moves one cell left for each loan that it has.:
    Vid spelets slut flyttas först varje bolags kurs en ruta åt vänster för varje lån som det har.
  At the end, a president loses {loan_size} for each loan of the company.:
    Vid spelets slut förlorar en ordförande {loan_size} för vart och ett av bolagets lån.
  Loan: Lån
