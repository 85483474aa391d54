"""What can be wrong with the way that hexes and tiles fit together."""

from railwright.diagnostics import Code

BAD_BORDER = Code("bad-border", "A border is not between two neighboring hexes, is given twice, or contradicts itself.")
TRACK_OFF_MAP = Code("track-off-map", "Printed track runs off the map.")
BLOCKED_TRACK = Code("blocked-track", "Printed track runs into an impassable border or the blank side of a fixed hex.")
BAD_UPGRADE = Code("bad-upgrade", "A tile listed in `upgrades` fits in no rotation, or the upgrades run in a circle.")
FEWER_SLOTS = Code("fewer-slots", "An upgrade holds fewer stations than what it would cover.")
NO_UPGRADE = Code("no-upgrade", "No tile can be laid on a hex, or on a labeled tile, that looks as if it needs one.")
UNUSABLE_TILE = Code("unusable-tile", "A tile fits nowhere on the map, or no phase allows its color.")
UNUSED_VALUE = Code("unused-value", "A stop has a value that is never earned, or values for trains alone.")
TRACKLESS_STOP = Code("trackless-stop", "A stop has no track, on a hex that takes no tiles.")
BAD_HOME = Code("bad-home", "A company's home is not a city, or has no room for its station.")
ISOLATED_HOME = Code("isolated-home", "No track can ever lead from a company's home to a second stop.")
BOARD_TOO_LARGE = Code("board-too-large", "The tiles and hexes make a table of upgrades past the limit.")
