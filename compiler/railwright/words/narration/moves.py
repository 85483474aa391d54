"""A move in one sentence."""

from collections.abc import Callable, Mapping
from typing import Any

from railwright.words.names import Names, spelled
from railwright.words.translation import lowered
from railwright_runtime.contract import events, moves
from railwright_runtime.contract.names import DEPOT, IPO, POOL
from railwright_runtime.contract.rules import ActionArgument
from railwright_runtime.vocabulary import MOVES

from .lines import Untold, fields_in_words, of_kind, with_details


class MoveSentences:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.say = say = names.say
        self._actions = {action["id"]: action for action in names.bundle["rules"]["actions"]}
        # Each is given the move, the name of whoever makes it, and the events that it caused.
        self._sentences: dict[str, Callable[[Any, str, Untold], str]] = {
            "par": self._par,
            "buy_share": self._buy_share,
            "sell_shares": self._sell_shares,
            "issue": self._issue,
            "lay_tile": self._lay_tile,
            "place_token": self._place_token,
            "run": self._run,
            "payout": self._payout,
            "withhold": self._withhold,
            "buy_train": self._buy_train,
            "discard_train": self._discard_train,
            "bid": self._bid,
            "use": self._use,
            "draw": self._draw,
            "choose": lambda move, by, untold: say("{by} chooses {choice}.", by=by, choice=names.bare(move["choice"])),
            "pass": lambda move, by, untold: say("{by} passes.", by=by),
            "bankrupt": lambda move, by, untold: say("{by} cannot pay for a train.", by=by),
            # People share one screen, so the seat that the move names may not be the one who pressed the button.
            "end_game": lambda move, by, untold: say("The game is ended by agreement."),
        }

    def sentence(self, move: Mapping[str, object], untold: Untold) -> str:
        by, verb = self._holder(str(move["by"])), str(move["do"])
        if move.get("secret") and verb == "bid":
            return self.say("{by} makes a sealed bid.", by=by)
        if move.get("secret") and verb == "draw":
            return self.say("A secret draw is made.")
        if move.get("secret"):
            return self.say("{by} makes a secret choice.", by=by)
        if verb in self._sentences:
            return self._sentences[verb](move, by, untold)
        details = fields_in_words(self.names, move, MOVES[verb])
        return with_details(self.names, f"{by}: {self.say(spelled(verb))}", details)

    def _holder(self, holder: str) -> str:
        return self.names.bare(holder, "Holder")

    def _train(self, train: str) -> str:
        return self.names.bare(train, "Train")

    def _shares(self, count: int) -> str:
        return self.say.count("{count} share", "{count} shares", count)

    def _priced(self, clause: str, untold: Untold, reason: str) -> str:
        """A clause with what was paid for it, if anything was."""
        paid = untold.take(events.Paid, lambda event: event["reason"] == reason)
        return self.say("{deal} for {price}", deal=clause, price=self.names.money(paid["amount"])) if paid else clause

    def _par(self, move: moves.Par, by: str, untold: Untold) -> str:
        untold.take(events.Parred)
        untold.take(events.SharesMoved)
        untold.take(events.PresidentChanged)
        paid = untold.take(events.Paid, lambda event: event["reason"] == "share_purchase")
        facts = {"by": by, "company": self._holder(move["company"]), "price": self.names.money(move["price"])}
        if paid is None:
            return self.say("{by} founds {company} at {price}.", **facts)
        return self.say(
            "{by} founds {company} at {price}, paying {cost}.", cost=self.names.money(paid["amount"]), **facts
        )

    def _buy_share(self, move: moves.BuyShare, by: str, untold: Untold) -> str:
        moved = untold.take(events.SharesMoved, lambda event: event["target"] == move["by"])
        facts = {"by": by, "company": self._holder(move["company"]), "source": self._holder(move.get("source", IPO))}
        if moved:
            percent = self.names.percent(moved["percent"])
            clause = self.say("{by} buys {percent} of {company} from {source}", percent=percent, **facts)
        else:
            clause = self.say("{by} buys a share of {company} from {source}", **facts)
        return self._priced(clause, untold, "share_purchase") + "."

    def _sell_shares(self, move: moves.SellShares, by: str, untold: Untold) -> str:
        sold = untold.take(events.SharesSold)
        untold.take(events.SharesMoved, lambda event: event["target"] == POOL)
        # In a company's turn it is the president who sells.
        seller = sold["player"] if sold else by
        shares, company = self._shares(move["shares"]), self._holder(move["company"])
        clause = self.say("{by} sells {shares} of {company}", by=seller, shares=shares, company=company)
        return self._priced(clause, untold, "share_sale") + "."

    def _issue(self, move: moves.Issue, by: str, untold: Untold) -> str:
        untold.take(events.SharesIssued)
        untold.take(events.SharesMoved, lambda event: event["target"] == POOL)
        clause = self.say("{by} issues {shares}", by=by, shares=self._shares(move["shares"]))
        return self._priced(clause, untold, "issue") + "."

    def _lay_tile(self, move: moves.LayTile, by: str, untold: Untold) -> str:
        untold.take(events.TileLaid)
        clause = self.say("{by} lays tile {tile} on {hex}", by=by, tile=move["tile"], hex=self.names.place(move["hex"]))
        return self._priced(clause, untold, "lay_tile") + "."

    def _place_token(self, move: moves.PlaceToken, by: str, untold: Untold) -> str:
        untold.take(events.TokenPlaced)
        clause = self.say("{by} places a station in {city}", by=by, city=self.names.place(move["city"]))
        return self._priced(clause, untold, "place_token") + "."

    def _run(self, move: moves.Run, by: str, untold: Untold) -> str:
        say, money = self.say, self.names.money
        run = untold.take(events.RoutesRun)
        if run is None:
            return say("{by} runs.", by=by)
        total = say("{by} runs for {revenue}", by=by, revenue=money(run["revenue"]))
        if "routes" not in move:
            return say("{run}, as recorded: the rules give these routes another result, or refuse them.", run=total)
        if len(run["routes"]) < 2:
            return f"{total}."
        parts = [
            f"{say('{name}-train', name=self._train(each['train']))} {money(each['revenue'])}" for each in run["routes"]
        ]
        return f"{total} ({', '.join(parts)})."

    def _payout(self, move: moves.Payout, by: str, untold: Untold) -> str:
        if "amount" not in move:
            return self.say("{by} pays out.", by=by)
        return self.say("{by} pays out {amount}.", by=by, amount=self.names.money(move["amount"]))

    def _withhold(self, move: moves.Withhold, by: str, untold: Untold) -> str:
        kept = untold.take(events.Paid, lambda event: event["reason"] == "withheld")
        if kept is None:
            return self.say("{by} withholds.", by=by)
        return self.say("{by} withholds {amount}.", by=by, amount=self.names.money(kept["amount"]))

    def _buy_train(self, move: moves.BuyTrain, by: str, untold: Untold) -> str:
        untold.take(events.TrainMoved, lambda event: event["target"] == move["by"])
        train, seller = self._train(move["train"]), self._holder(move.get("source", DEPOT))
        # Some languages need another preposition for a place than for a company.
        if move.get("source", DEPOT) == DEPOT:
            clause: str = self.say("{by} buys a {train}-train from {supply}", by=by, train=train, supply=seller)
        else:
            clause = self.say("{by} buys a {train}-train from {source}", by=by, train=train, source=seller)
        clause = self._priced(clause, untold, "buy_train")
        if "trade_in" not in move:
            return f"{clause}."
        return self.say("{deal}, trading in a {train}-train.", deal=clause, train=self._train(move["trade_in"]))

    def _discard_train(self, move: moves.DiscardTrain, by: str, untold: Untold) -> str:
        untold.take(events.TrainMoved)
        return self.say("{by} discards a {train}-train.", by=by, train=self._train(move["train"]))

    def _bid(self, move: moves.Bid, by: str, untold: Untold) -> str:
        card, price = move.get("card", ""), move["price"]
        facts = {"by": by, "card": self.names.bare(card, "Card"), "price": self.names.money(price)}

        def is_this_bid(won: events.AuctionWon) -> bool:
            return (won["card"], won["player"], won["price"]) == (card, move["by"], price)

        if untold.take(events.AuctionWon, is_this_bid):
            untold.take(events.CardMoved, lambda event: event["card"] == card)
            untold.take(events.Paid, lambda event: event["reason"] == "auction")
            return self.say("{by} buys {card} for {price}.", **facts)
        return self.say("{by} bids {price} for {card}.", **facts)

    def _use(self, move: moves.Use, by: str, untold: Untold) -> str:
        say, action = self.say, self._actions[move["action"]]
        if action["card"]:
            name = self.names.bare(action["card"], "Card")
            if sum(other["card"] == action["card"] for other in self._actions.values()) > 1:
                name = f"{name} ({lowered(say(action['label']))})"
            used: str = say("{by} uses {action}", by=by, action=name)
        else:
            used = f"{by}: {say(action['label'])}"
        choices = [self._argument(move, argument) for argument in action["args"]]
        return f"{used}: {', '.join(choices)}." if choices else f"{used}."

    def _argument(self, move: Mapping[str, object], argument: ActionArgument) -> str:
        value = move[argument["name"]]
        if argument["name"] in ("price", "bid") and isinstance(value, int):
            return self.names.money(value)
        return self.names.bare(value, argument["type"])

    def _draw(self, move: moves.Draw, by: str, untold: Untold) -> str:
        dealt = [event["card"] for event in of_kind(untold.events, events.CardMoved)]
        if dealt == list(move["outcome"]):
            return ""
        return self.say("Drawn: {outcome}.", outcome=self.names.bare(move["outcome"]))
