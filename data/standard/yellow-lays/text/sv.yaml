# Swedish, model-written.
format: 1
texts:
  Several yellow tiles: Flera gula brickor
  Several yellow tiles in a turn, in place of one upgrade.:
    Flera gula brickor per tur i stället för en uppgradering.
  Whether a lay is one of the turn's own, and not one that a power grants.:
    Om ett bygge hör till turens egna och inte kommer av en förmåga.
  A turn's upgrade is its only lay. Covering a printed yellow hex is an upgrade.:
    En uppgradering är turens enda bygge. Att täcka en förtryckt gul hex är en uppgradering.
  A company that has laid a yellow tile may not upgrade in the same turn.:
    Ett bolag som har lagt en gul bricka får inte uppgradera under samma tur.
  "{company} has laid a tile in this turn, and may not upgrade too.":
    "{company} har lagt en bricka under denna tur och får inte också uppgradera."
  In a turn, a company may lay two yellow tiles or make one upgrade.:
    Under en tur får ett bolag lägga två gula brickor eller göra en uppgradering.
  The second tile of a turn costs {fee}, on top of its terrain.:
    Turens andra bricka kostar {fee}, utöver terrängen.
  In its first turn, a company may lay up to {lays} yellow tiles or make one upgrade.:
    Under sin första tur får ett bolag lägga upp till {lays} gula brickor eller göra en uppgradering.
