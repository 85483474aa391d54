# The standard rules with one use of each template that an export knows. An export compares a title with this, to learn which rules
# are the title's own, and whether a template still means what its name says.
format: 1
id: baseline
extends: standard/classic
include: [standard/obsolescence, standard/one-bank-train, standard/private-powers]
players: 2
bank: 1000
starting_cash: 100
cert_limit: 10

use: {brown_from_pool: {}, exports_trains: [2], incremental_capital: {}, players_trade_privates: {}, sells_in_blocks: {}}
trains:
  2: {price: 10, count: 1}
  3: {price: 20, count: 1, use: {obsolete_from: 2}}
  4: {price: 30, count: 1, use: {obsolete_on: 2}}
phases:
  2: {tiles: [yellow], train_limit: 1, use: {sells_privates: {}, closes_privates: {}, one_bank_train: {}}}
companies:
  A: {home: A1, tokens: [0], shares: [50, 50]}
cards:
  first:
    use:
      blocks: A1
      double_lay: {places: [A1, B2], tiles: [115]}
      exchange: A
      extra_lay: {place: A1, tiles: [115]}
      free_share: A
      free_station: A1
      presidency: A
      teleport: {place: A1, tile: 115}
      terrain_waiver: mountain
  second: {use: random_presidency}
tiles: {115: 1}
map:
  layout: flat
  hexes:
    A1: {city: 0}
    B2: {city: 0, terrain: mountain}
market:
  zones: {yellow: {}, orange: {}, brown: {}}
  rows: [10b 20o 30y 40p]
