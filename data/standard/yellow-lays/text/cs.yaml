# Czech, model-written.
format: 1
texts:
  Several yellow tiles: Více žlutých dílků
  Several yellow tiles in a turn, in place of one upgrade.:
    Více žlutých dílků za tah místo jednoho vylepšení.
  Whether a lay is one of the turn's own, and not one that a power grants.:
    Zda jde o běžnou stavbu v tahu, a ne o stavbu ze zvláštní schopnosti.
  A turn's upgrade is its only lay. Covering a printed yellow hex is an upgrade.:
    Vylepšení je jedinou stavbou tahu. Překrytí předtištěného žlutého hexu je vylepšení.
  A company that has laid a yellow tile may not upgrade in the same turn.:
    Společnost, která položila žlutý dílek, nesmí v témže tahu vylepšovat.
  "{company} has laid a tile in this turn, and may not upgrade too.":
    "{company} už v tomto tahu položila dílek a nesmí navíc vylepšovat."
  In a turn, a company may lay two yellow tiles or make one upgrade.:
    Společnost smí v tahu položit dva žluté dílky, nebo jeden vylepšit.
  The second tile of a turn costs {fee}, on top of its terrain.:
    Druhý dílek v tahu stojí {fee} navíc k terénu.
  In its first turn, a company may lay up to {lays} yellow tiles or make one upgrade.:
    Ve svém prvním tahu smí společnost místo jednoho vylepšení položit žluté dílky, nejvýše {lays}.
