format: 1
id: more-4d-trains
extends: 18al
description: Three more 4D-trains.
trains:
  4D: {count: 8}
