format: 1
id: fewer-cog-stations
extends: 18ga
description: The Central of Georgia has one station fewer.
companies:
  CoG: {tokens: [0, 40, 100]}
