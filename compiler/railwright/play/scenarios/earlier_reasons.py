"""Refusals as earlier releases worded them. A stored scenario may quote those words under `refused`."""

import re

from railwright_runtime.contract.views import Pending
from railwright_runtime.vocabulary import MOVE_WORDS

# Each pattern matches today's words. `{do}`, `{step}` and `{verbs}` stand for the move and the decision.
_REWORDED = {
    r" cannot [a-z ]+ now\. It is time to .*": " cannot {do} now. The {step} step takes: {verbs}.",
    r"^There is no kind of move .*": "cannot {do} now. The {step} step takes: {verbs}.",
    r" may not pass, and must .*": " may not pass this {step} step.",
    r"^(.*) may not be founded at (\d+) now": r"This step does not found \1 at \2",
    r"^That share of (.*) may not be bought now": r"This step does not buy that share of \1",
    r"^Those shares may not be sold now": "This step does not sell those shares",
    r"^Tile (\S+) may not be laid on (\S+) now": r"This step does not lay tile \1 on \2",
    r"(can only be laid by a special power|is not one of those that may be laid now)": "cannot be laid in this step",
    r"^That station may not be placed in (\S+) now": r"This step does not place a station in \1",
    r"^That (\S+) may not be bought now": r"This step does not buy that \1",
    r"for sale from the initial offering": "for sale from the ipo",
    r" on (\S+) runs off the map, or into .*": r" runs off the map or into a closed side of \1.",
    r"and that move takes no other field": "and nothing more is said",
    **{
        rf"there would be no legal way to {words}.*": f"no legal {do} move would follow."
        for do, words in MOVE_WORDS.items()
    },
}


def as_worded_earlier(reason: str, do: str, pending: Pending | None) -> str:
    """The reason that the first release gave where this one is given now."""
    if pending is None:
        return reason
    for today, earlier in _REWORDED.items():
        if re.search(today, reason):
            worded = re.sub(today, earlier, reason)
            verbs = ", ".join(pending["verbs"])
            return worded.replace("{do}", do).replace("{step}", pending["step"]).replace("{verbs}", verbs)
    return reason
