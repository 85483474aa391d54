site:
  title: 1888
  options:
    north+small_bank: {variant: north, players: [3, 4, 5, 6]}
    north: {variant: north, players: [3, 4, 5, 6]}
    small_bank: small-bank
  spellings:
    # The site asks for a second tile on the wall even where none can be laid.
    no_second_tile:
      match: {type: pass, entity_type: company, entity: CW}
      moves: [{do: usual, optional: true}]
  habits:
    modifiers:
      # A turn's last step waits for an unused tile power even if its hexes have been built over.
      closing_waits_for_a_power:
        value: waits
        if: step == closing and any(c in [TA, HS, CW, YRF] and c.used_lay == 0 for c in company.cards)
        set: true
