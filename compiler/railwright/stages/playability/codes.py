"""The ways in which a title that compiles can still be unfit to play."""

from railwright.diagnostics import Code

CANNOT_START = Code("cannot-start", "The rules go wrong, or leave no legal move, when a game is started.")
NO_ENDING = Code("no-ending", "The game cannot come to an end, or one of its endings can never happen.", from_play=True)
CANNOT_FOUND = Code("cannot-found", "Nobody can found or float a company.", from_play=True)
CANNOT_EARN = Code("cannot-earn", "No company can earn anything, or pay it out.", from_play=True)
STEP_ORDER = Code("step-order", "A step stands where it is never reached, or where it can do nothing.")
ABSURD_FIGURE = Code("absurd-figure", "A price, a limit or a count is one that no game could be played with.")
