format: 1
id: yellow-lays
name: Several yellow tiles
description: Several yellow tiles in a turn, in place of one upgrade.

values:
  # A power that grants a lay sets this aside, by `with: {usual_lay: false}`.
  usual_lay: {type: bool, base: true, text: "Whether a lay is one of the turn's own, and not one that a power grants."}

modifiers:
  one_upgrade:
    text: A turn's upgrade is its only lay. Covering a printed yellow hex is an upgrade.
    value: lay_allowance
    if: turn.upgrades > 0
    at_most: 1
  no_upgrade_after_yellow:
    text: A company that has laid a yellow tile may not upgrade in the same turn.
    forbid: lay_tile
    if: usual_lay and turn.tiles_laid > 0 and hex.color != white
    because: "{company} has laid a tile in this turn, and may not upgrade too."

templates:
  two_yellow_tiles:
    of: game
    modifiers:
      two_lays: {text: "In a turn, a company may lay two yellow tiles or make one upgrade.", value: lay_allowance, set: 2}

  second_tile_fee:
    of: game
    text: The second tile of a turn costs {fee:money}, on top of its terrain.
    params: {fee: {type: money}}
    modifiers:
      second_tile: {value: tile_cost, if: usual_lay and turn.tiles_laid > 0, add: fee}

  first_turn_yellow_tiles:
    of: game
    text: In its first turn, a company may lay up to {lays} yellow tiles or make one upgrade.
    params: {lays: {type: number}}
    vars:
      had_a_turn: {of: company, type: bool}
    modifiers:
      first_turn_lays: {value: lay_allowance, if: not company.had_a_turn, at_least: lays}
    triggers:
      first_turn_over:
        when: turn_ended
        do:
          - set: {e.company.had_a_turn: true}
