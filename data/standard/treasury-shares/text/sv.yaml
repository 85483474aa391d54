# Swedish, model-written.
format: 1
texts:
  Treasury shares: Egna aktier
  A company sells its unsold shares to the pool, buys them back, and may pay out half of its revenue.:
    Ett bolag säljer sina osålda aktier till poolen, köper tillbaka dem och får dela ut halva sin intäkt.
  What the bank pays for a share that a company issues.: Vad banken betalar för en aktie som ett bolag ger ut.
  What a company pays for a share that it redeems.: Vad ett bolag betalar för en aktie som det köper tillbaka.
  How many shares a company may issue.: Hur många aktier ett bolag får ge ut.
  The company puts these shares in the pool, and the bank pays it for them.:
    Bolaget lägger dessa aktier i poolen, och banken betalar för dem.
  A company may also keep half of its revenue, rounded down to a multiple of {multiple}, and pay out the rest.:
    Ett bolag får också behålla halva sin intäkt, avrundad nedåt till en multipel av {multiple}, och dela ut resten.
  Issue: Emission
  Redemption: Återköp
