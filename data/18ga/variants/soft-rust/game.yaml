format: 1
id: soft-rust
extends: 18ga
include: [standard/obsolescence]
description: The first 8-train makes the 4-trains obsolete, so that they may run once more.
remove: [trains.4.rusts_on]
trains:
  4: {use: {obsolete_on: 8}}
