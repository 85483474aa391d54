# Swedish, model-written.
format: 1
texts:
  Southern rules: Sydstatsregler
  The bank runs out of money. The current operating round is finished, or in a stock round the next one.:
    Bankens pengar tar slut. Pågående driftrunda spelas klart, eller under en aktierunda nästa driftrunda.
  What 18AL, 18GA and 18TN have in common.: Det som 18AL, 18GA och 18TN har gemensamt.
  Whether the certificate limit lets a player buy a private company from another player.:
    Om certifikatgränsen låter en spelare köpa ett privatbolag av en annan spelare.
  In any stock round, a turn's purchase may be another player's private company, at any agreed price.:
    I varje aktierunda får turens köp vara en annan spelares privatbolag, till valfritt överenskommet pris.
