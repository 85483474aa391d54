# Czech, model-written.
format: 1
texts:
  Treasury shares: Vlastní akcie
  A company sells its unsold shares to the pool, buys them back, and may pay out half of its revenue.:
    Společnost prodává své neprodané akcie na volný trh, vykupuje je zpět a smí vyplatit polovinu výnosu.
  What the bank pays for a share that a company issues.: Kolik banka zaplatí za akcii, kterou společnost vydá.
  What a company pays for a share that it redeems.: Kolik společnost zaplatí za akcii, kterou vykoupí.
  How many shares a company may issue.: Kolik akcií smí společnost vydat.
  The company puts these shares in the pool, and the bank pays it for them.:
    Společnost dá tyto akcie na volný trh a banka jí za ně zaplatí.
  A company may also keep half of its revenue, rounded down to a multiple of {multiple}, and pay out the rest.:
    Společnost si také smí ponechat polovinu výnosu, zaokrouhlenou dolů na násobek {multiple}, a zbytek vyplatit.
  Issue: Emise akcií
  Redemption: Odkup akcií
