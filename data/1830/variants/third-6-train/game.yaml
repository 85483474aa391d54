format: 1
id: third-6-train
extends: 1830
description: One more 6-train.
trains:
  6: {count: 3}
