# Czech, model-written.
format: 1
texts:
  Loans: Půjčky
  Companies borrow from the bank, pay interest and repay.: Společnosti si půjčují od banky, platí úroky a splácejí.
  What it costs to repay a loan.: Kolik stojí splacení půjčky.
  What a loan brings in.: Kolik půjčka vynese.
  How many loans a company may have.: Kolik půjček smí společnost mít.
  The interest on one loan.: Úrok z jedné půjčky.
  How many cells a price moves left for a loan, and back as it is repaid.:
    O kolik polí se cena posune doleva za půjčku a zpět při jejím splacení.
  What the loans that a company may still take would bring in.:
    Kolik by vynesly půjčky, které si společnost ještě smí vzít.
  The interest that a company owes in an operating round.: Úrok, který společnost dluží v provozním kole.
  The loans of a company that closes are cancelled.: Půjčky společnosti, která zanikne, se ruší.
  A loan brings in {loan_proceeds}, and is repaid for {loan_size}. A company may have {most_loans}. One that must borrow for a payment takes as few as will do.:
    Půjčka vynese {loan_proceeds} a splácí se částkou {loan_size}. Společnost jich smí mít nejvýše {most_loans}. Musí-li si na platbu půjčit, vezme si jich jen tolik, kolik je nutné.
  The company takes as few loans as will raise the money, up to {most_loans} in all. Each brings in {loan_proceeds}.:
    Společnost si vezme jen tolik půjček, kolik na částku potřebuje, celkem nejvýše {most_loans}. Každá vynese {loan_proceeds}.
  The company pays the bank {loan_size} for each loan that it repays.:
    Za každou splacenou půjčku zaplatí společnost bance {loan_size}.
  Interest: Úroky
  The company pays the bank {loan_interest} for each loan that it had as the round began. If it is short, it first takes more loans.:
    Společnost zaplatí bance {loan_interest} za každou půjčku, kterou měla na začátku kola. Nemá-li dost peněz, vezme si nejprve další půjčky.
  Repayment: Splácení
  The company must repay loans, at {loan_size} each, for as long as it has the cash.:
    Společnost musí splácet půjčky, každou částkou {loan_size}, dokud na to má hotovost.
  If a company cannot pay its interest, its president pays the rest, and must sell shares if need be. If even that is not enough, the bank takes what there is, and the company's price moves one cell left.:
    Nemůže-li společnost zaplatit úroky, doplatí zbytek její prezident, a je-li třeba, musí prodat akcie. Nestačí-li ani to, vezme si banka, co je, a cena společnosti se posune o pole doleva.
  The loans go to the company that takes over, even past its limit.:
    Půjčky přejdou na přebírající společnost, i nad její limit.
  "A company with no train borrows what it lacks for one from the bank, before anybody else pays: up to {most_loans} loans in all, of {loan_proceeds} each.":
    Společnost bez vlaku si půjčí, co jí chybí na vlak od banky, dříve než platí kdokoli jiný. Každá půjčka vynese {loan_proceeds} a celkem jich smí mít nejvýše {most_loans}.
  "A company borrows what it lacks for track: up to {most_loans} loans in all, of {loan_proceeds} each.":
    Společnost si půjčí, co jí chybí na koleje. Každá půjčka vynese {loan_proceeds} a celkem jich smí mít nejvýše {most_loans}.
  Take a loan: Vzít si půjčku
  At any time in its turn, a company may take a loan of {loan_proceeds}, until it has {most_loans}.:
    Kdykoli ve svém tahu si společnost smí vzít půjčku {loan_proceeds}, dokud jejich počet nedosáhne {most_loans}.
  "{actor} has all the loans that it may have.": "{actor} už má všechny půjčky, které smí mít."
  Repay a loan: Splatit půjčku
  After its interest, a company may repay loans, at {loan_size} each.:
    Po zaplacení úroků smí společnost splácet půjčky, každou částkou {loan_size}.
  "{actor} has no loan, or not the cash to repay one.":
    "{actor} nemá žádnou půjčku, nebo nemá hotovost na její splacení."
  After its dividend step, a company pays the bank {loan_interest} for each loan that it had as the round began, and takes more loans if it is short. What is still missing comes from its president, who must sell shares if need be. If even that is not enough, its price moves one cell left.:
    Po kroku dividend zaplatí společnost bance {loan_interest} za každou půjčku, kterou měla na začátku kola, a nemá-li dost peněz, vezme si další půjčky. Co stále chybí, doplatí její prezident, který musí podle potřeby prodat akcie. Nestačí-li ani to, posune se její cena o pole doleva.
  At the end, each company's price first moves one cell left for each loan that it has.:
    Na konci hry se cena každé společnosti nejprve posune o pole doleva za každou její půjčku.
  At the end, a president loses {loan_size} for each loan of the company.:
    Na konci hry ztrácí prezident {loan_size} za každou půjčku své společnosti.
  Loan: Půjčka
