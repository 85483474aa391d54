format: 1
id: columbus-home
extends: 18ga
description: The Georgia and Florida starts at Columbus.
companies:
  G&F: {home: G3}
