format: 1
id: hard-rust
extends: 18al
description: The first 7-train rusts the 4-trains at once.
remove: [trains.4.use]
trains:
  4: {rusts_on: 7}
