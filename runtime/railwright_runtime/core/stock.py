"""A company's certificates, and who holds each."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from railwright_runtime.contract.names import IPO, PLACES


class Certificate(NamedTuple):
    number: int  # 0 is the president's
    percent: int
    holder: str

    @property
    def is_presidents(self) -> bool:
        return self.number == 0


class Stock:
    """It never changes once it is made, so copies of a state share it."""

    __slots__ = (
        "_ordinary",
        "certificates",
        "count",
        "held",
        "numbered",
        "president",
        "presidents_certificate",
        "unit",
    )

    def __init__(self, certificates: Iterable[Certificate], unit: int | None = None) -> None:
        self.certificates = tuple(certificates)  # longest held first
        self.held: dict[str, int] = {}  # the percentage of each holder
        self.count: dict[str, int] = {}  # how many certificates each holder has
        self.numbered: dict[int, Certificate] = {}
        self._ordinary: dict[str, tuple[Certificate, ...]] = {}  # of the holders who have been asked about
        for certificate in self.certificates:
            number, percent, holder = certificate
            self.held[holder] = self.held.get(holder, 0) + percent
            self.count[holder] = self.count.get(holder, 0) + 1
            self.numbered[number] = certificate
        self.unit = unit or min([each.percent for each in self.certificates])  # the percentage of one share
        self.presidents_certificate = self.numbered[0]
        holder = self.presidents_certificate.holder
        self.president = None if holder in PLACES else holder

    @classmethod
    def unsold(cls, percents: Iterable[int], share_count: int | None = None) -> "Stock":
        certificates = [Certificate(number, percent, IPO) for number, percent in enumerate(percents)]
        return cls(certificates, 100 // share_count if share_count else None)

    def percent(self, holder: str) -> int:
        return self.held.get(holder, 0)

    def shares(self, holder: str) -> int:
        return self.held.get(holder, 0) // self.unit

    def ordinary(self, holder: str) -> tuple[Certificate, ...]:
        """The holder's certificates other than the president's."""
        if holder not in self._ordinary:
            found = [each for each in self.certificates if each.holder == holder and each.number != 0]
            self._ordinary[holder] = tuple(found)
        return self._ordinary[holder]

    def moved(self, certificates: Sequence[Certificate], holder: str) -> "Stock":
        """The stock after these certificates have gone to a holder."""
        staying = [each for each in self.certificates if each not in certificates]
        arriving = [Certificate(each.number, each.percent, holder) for each in certificates]
        return Stock(staying + arriving, self.unit)


def share_id(company: str, number: int) -> str:
    return f"{company}_{number}"


@lru_cache(maxsize=20_000)
def split_share(share: str) -> tuple[str, int]:
    """A share's company, and its number there."""
    company, _, number = share.rpartition("_")
    return company, int(number)


def total_percent(certificates: Iterable[Certificate]) -> int:
    return sum([each.percent for each in certificates])


def adding_up_to(percent: int, certificates: Sequence[Certificate]) -> list[Certificate] | None:
    """Some of these certificates that make exactly this percentage, preferring those listed first."""
    if certificates and certificates[0].percent == percent:
        return [certificates[0]]
    ways: dict[int, list[Certificate]] = {0: []}  # the first way found to make each total
    for certificate in certificates:
        if percent in ways:
            break
        for total, chosen in list(ways.items()):
            if total < percent:
                ways.setdefault(total + certificate.percent, [*chosen, certificate])
    return ways.get(percent)
