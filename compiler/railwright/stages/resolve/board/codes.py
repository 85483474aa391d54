"""What can be wrong with a hex or a tile, taken by itself."""

from railwright.diagnostics import Code

BAD_HEX_ID = Code("bad-hex-id", "A hex's id is not capital letters followed by a number.")
DUPLICATE_HEX = Code("duplicate-hex", "Two hexes have the same coordinate.")
OFF_LATTICE = Code("off-lattice", "A hex would overlap its neighbors, because its coordinate falls between theirs.")
BAD_TRACK = Code("bad-track", "Track names a side or a stop that does not exist, or leads nowhere.")
BAD_STOP = Code("bad-stop", "A stop is not exactly one of city, town and off-board, or has slots but is no city.")
BAD_TILE = Code("bad-tile", "A tile has no track, or is like a tile that has no design of its own.")
LOOK_ALIKE = Code("look-alike", "A terrain, tag, group, zone or round is spelled almost like another.")
BAD_CODE = Code("bad-code", "A `code` is not in the tile notation of 18xx.games, or has a part that cannot be played.")
BAD_COORDINATES = Code("bad-coordinates", "The coordinates to print do not match the map's rows and columns.")
