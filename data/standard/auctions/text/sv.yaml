# Swedish, model-written.
format: 1
texts:
  Auctions: Auktioner
  Open auctions for one card or one company at a time, with rising bids or a falling price.:
    Öppna auktioner på ett kort eller ett bolag i taget, med stigande bud eller fallande pris.
  The least raise, and what a falling price falls by.: Den minsta höjningen, och det som ett fallande pris sjunker med.
  The least bid for a company.: Det lägsta budet på ett bolag.
  The least first bid for a card.: Det lägsta första budet på ett kort.
  Whether a company that has not been started may be put up for auction.:
    Om ett bolag som inte har startats får bjudas ut på auktion.
  The price of a company that is won with this bid.: Kursen för ett bolag som vinns med detta bud.
  Whether a player may bid for a company.: Om en spelare får bjuda på ett bolag.
  The players who may still beat the best bid, in seat order after its bidder.:
    De spelare som ännu kan bjuda över det högsta budet, i sittordning efter den som lade det.
  The players who can pay the price are asked in turn, until one of them bids.:
    De spelare som kan betala priset tillfrågas i tur och ordning, tills någon bjuder.
  In seat order, each player raises by a multiple of {bid_step} or drops out, until only one is left.:
    I sittordning höjer varje spelare med en multipel av {bid_step} eller hoppar av, tills bara en är kvar.
  The price falls by {bid_step} each time that all pass, and the first to bid buys. At nothing, the opener must take it.:
    Priset sjunker med {bid_step} varje gång alla passar, och den som först bjuder köper. Vid noll måste den som öppnade ta kortet.
  The best bidder pays the bank and takes the card.: Den som bjöd högst betalar banken och tar kortet.
  The cards are sold one at a time. From the player with the priority deal, each bids at least the opening price or passes. Once somebody has bid, the others in seat order raise by a multiple of {bid_step} or drop out, and the last one left pays the bank. If nobody bids, the price falls by {bid_step} each time that all pass, and the first to bid buys; at nothing, the first player must take it. The priority deal goes to the player after each winner.:
    Korten säljs ett i taget. Med början hos spelaren med förtur bjuder var och en minst utropspriset eller passar. När någon har bjudit höjer de andra i sittordning med en multipel av {bid_step} eller hoppar av, och den som blir kvar betalar banken. Om ingen bjuder sjunker priset med {bid_step} varje gång alla passar, och den som först bjuder köper; vid noll måste den första spelaren ta kortet. Förturen går till spelaren efter varje vinnare.
  Put a company up for auction: Bjud ut ett bolag på auktion
  As a turn's purchase, a player may put a company up for auction by bidding at least {least_company_bid}. In seat order, the others raise by a multiple of {bid_step} or drop out. A player at the certificate limit may not bid. The winner pays the whole bid into the company, and takes its president's certificate. Its price is the highest par price at which the bid would pay for that. The next turn goes to the player after the winner.:
    Som turens köp får en spelare bjuda ut ett bolag på auktion genom att bjuda minst {least_company_bid}. I sittordning höjer de andra med en multipel av {bid_step} eller hoppar av. En spelare vid certifikatgränsen får inte bjuda. Vinnaren betalar hela budet till bolaget och tar dess ordförandecertifikat. Kursen blir den högsta startkurs vid vilken budet skulle räcka till det. Nästa tur går till spelaren efter vinnaren.
  "{actor} is at the certificate limit.": "{actor} har nått certifikatgränsen."
  Put a card up for auction: Bjud ut ett kort på auktion
  As a turn's purchase, a player may put an unsold card up for auction by bidding at least its opening price. In seat order, the others raise by a multiple of {bid_step} or drop out. The winner pays the bank, and the next turn goes to the player after the winner.:
    Som turens köp får en spelare bjuda ut ett osålt kort på auktion genom att bjuda minst dess utropspris. I sittordning höjer de andra med en multipel av {bid_step} eller hoppar av. Vinnaren betalar banken, och nästa tur går till spelaren efter vinnaren.
  Auction: Auktion
