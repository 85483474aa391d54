format: 1
id: two-first-tiles
extends: 18ga
include: [standard/yellow-lays]
description: A company may lay two yellow tiles in its first turn.
use: {first_turn_yellow_tiles: 2}
