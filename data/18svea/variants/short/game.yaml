format: 1
id: short
extends: 18svea
description: Three stock rounds and five operating rounds, for a shorter evening.

remove: [flows.main.sr4, flows.main.or6, flows.main.or7]

flows:
  main:
    assumed: The summary does not give the full order of rounds. This is ours, without its last three.
