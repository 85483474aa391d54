"""The fields that a title can give a step. Each kind of step lists those that it takes."""

from typing import NamedTuple


class StepField(NamedTuple):
    type: str
    meaning: str
    needs: str | None = None  # the primitive that it belongs to, if format 1 lacked it


STEP_FIELDS = {
    "by": StepField("Holder", "Who acts and pays. By default the company that the step is for."),
    "for": StepField("Company", "Whose step it is. By default the company on turn."),
    "optional": StepField("bool", "Whether it may be passed. True in a flow, false in a trigger or an action."),
    "times": StepField("number", "The most moves that it takes."),
    "where": StepField("bool", "A condition that each move must meet."),
    "free": StepField("bool", "Nothing is paid."),
    "extra": StepField("bool", "It comes on top of what the turn allows."),
    "unconnected": StepField("bool", "The company's track need not reach there."),
    "hexes": StepField("list[Hex]", "The only hexes allowed."),
    "tiles": StepField("list[Tile]", "The only tiles allowed. They may be `special` ones."),
    "order": StepField("list[Player]", "The order of turns. By default the value `turn_order`."),
    "lot": StepField("Card", "The card to sell."),
    "bidders": StepField("list[Player]", "Who may bid. A tie goes to the one listed first. By default all, by seat."),
    "minimum": StepField("number", "The least bid; 0 by default."),
    "lots": StepField("list[Card]", "The cards to sell, cheapest first. By default all that are in the deck."),
    "increment": StepField("number", "The least raise; 5 by default."),
    "multiple": StepField("number", "Bids go up in steps of this size; 1 by default."),
    "discount": StepField("number", "What the first lot falls by each time that all pass; 5 by default."),
    "discounted": StepField(
        "list[Card]", "The lots that get cheaper when all pass. By default only the first.", needs="procedures"
    ),
    "auto": StepField(
        "bool", "If there is only one move besides a pass, it is made unasked. A run takes the best routes.", "turns"
    ),
    "any_phase": StepField("bool", "The tile's color need not be one that the phase allows.", needs="tokens"),
    "only_top_bid_binds": StepField("bool", "A bid that has been beaten ties up no cash."),
}
