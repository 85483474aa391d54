format: 1
id: three-first-tiles
extends: 18tn
description: A company may lay three yellow tiles in its first turn.
use: {first_turn_yellow_tiles: 3}
