format: 1
id: decatur-home
extends: 18al
description: The Louisville & Nashville starts at Decatur, and Nashville is an off-board area.
companies:
  L&N: {home: C4}
map:
  hexes:
    A4: {replace: true, name: Nashville, offboard: {yellow: 40, brown: 50}, track: S SW}
