"""Infers a build's table of tries from the trails in its pictures."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations, product

from ....model import Order
from ....model.profile_keys import ORDER
from ....model.tries import BEARINGS, Entry, Tries, in_words
from ....model.walls import OFFSET
from .trails import Fit, Fitter, Searched
from .walk import Choice, Precedence, Walk


def _changes(rule: Order) -> int:
    return sum(choice != ports for choice, ports in zip(rule, Order(), strict=True))


RULES = sorted((Order(*choice) for choice in product(*(key.choices for key in ORDER.values()))), key=_changes)
ENTRIES: list[Entry] = list(permutations(OFFSET))

_AS_CHEAP = 0.9  # sites within which a search fits the trails as well as the best
_AS_EXACT = 0.2  # and within which it is not even put behind the best
_LEEWAY = 6  # sites beyond the allowance, before a search is given up
_WALKS = 4  # rounds of inference; each starts from the table of the one before


@dataclass(frozen=True)
class Explanation:
    """A search that leaves the trails."""

    tries: Tries
    rule: Order  # that gives as many of its entries as any can
    rules: list[Order]  # that leave the trails by themselves
    allowed: list[list[Entry]]  # for each bearing
    flags: list[str]  # the values of `visited_flag` that fit
    rivals: list[Tries]  # that fit as well, and differ where a picture hides the trail

    @property
    def choices(self) -> dict[str, object]:
        """For a profile."""
        entries = zip(BEARINGS, self.tries.table, Tries.of(self.rule).table, strict=True)
        overruled = {name: in_words(entry) for name, entry, by_rule in entries if entry != by_rule}
        return self.rule._asdict() | {"tries": overruled or None, "visited_flag": self.flags[0]}

    def bearings(self, fewest: int, most: int) -> list[str]:
        """Those for which so many entries are still possible."""
        return [
            name
            for name, entries in zip(BEARINGS, self.allowed, strict=True)
            if fewest <= len(entries) <= most
        ]


class _Trails:
    """The trails of some pictures, taken together."""

    def __init__(self, pictures: Sequence[Searched]) -> None:
        self._fitters = [Fitter(each) for each in pictures]
        self._pictures = pictures
        self.allowance = sum(each.allowance for each in pictures)

    def cost(self, tries: Tries, hopeless: float) -> float:
        return sum(fitter.fit(tries, hopeless).cost for fitter in self._fitters)

    def walked(self, tries: Tries) -> tuple[list[Counter[Precedence]], set[Choice]]:
        """For each bearing how often each precedence was seen, and the choices that the pictures leave."""
        walks = [Walk(each, tries) for each in self._pictures]
        seen: list[Counter[Precedence]] = [Counter() for _ in BEARINGS]
        for walk in walks:
            for precedence in walk.precedences:
                seen[precedence.bearing][precedence] += 1
        return seen, set().union(*(walk.choices for walk in walks))


def explanation(pictures: Sequence[Searched]) -> Explanation | None:
    trails = _Trails(pictures)
    shows_flags = any(each.trail.style == "lines" for each in pictures)
    for clears_flags in (False, True) if shows_flags else (False,):
        rules = _fitting_rules(trails, clears_flags)
        found = (
            (Tries.of(rules[0], None, clears_flags), rules[0]) if rules else _inferred(trails, clears_flags)
        )
        if found:
            return _explained(trails, *found, rules)
    return None


def fits(searched: Searched, found: Explanation) -> Iterator[Fit]:
    """How the search fits one picture, and then how each of its rivals does."""
    fitter = Fitter(searched)
    return (fitter.fit(tries) for tries in (found.tries, *found.rivals))


def _fitting_rules(trails: _Trails, clears_flags: bool) -> list[Order]:
    """Those that fit as well as the best. Of equals, the nearest to the port's comes first."""
    hopeless = trails.allowance + _LEEWAY
    costs = {}
    for rule in RULES:
        costs[rule] = trails.cost(Tries.of(rule, None, clears_flags), hopeless)
        hopeless = min(hopeless, costs[rule] + _AS_CHEAP)
    least = min(costs.values())
    if least > trails.allowance:
        return []
    fitting = [rule for rule, cost in costs.items() if cost < least + _AS_CHEAP]
    return sorted(fitting, key=lambda rule: costs[rule] > least + _AS_EXACT)


def _inferred(trails: _Trails, clears_flags: bool) -> tuple[Tries, Order] | None:
    """Walk the trails, take the entries that break the fewest precedences, and walk again with those."""
    tries = Tries.of(Order(), None, clears_flags)
    for walk in range(_WALKS):
        seen, choices = trails.walked(tries)
        best = [_least_broken(each) for each in seen]
        rule = _nearest_rule(best)
        model = tries if walk else Tries.of(rule)
        tries = Tries(tuple(map(_nearest, best, model.table)), clears_flags)
        tries, cost = _improved(trails, tries, best, choices)
        if cost <= trails.allowance:
            return tries, rule
    return None


def _improved(
    trails: _Trails, tries: Tries, best: list[list[Entry]], choices: set[Choice]
) -> tuple[Tries, float]:
    """Try the other ways of making each choice, and keep those that fit better."""
    cost = trails.cost(tries, math.inf)
    for number, entry in _other_entries(tries, best, choices):
        if cost <= _AS_EXACT:
            break
        other = tries.with_entry(number, entry)
        other_cost = trails.cost(other, cost)
        if other_cost < cost:
            tries, cost = other, other_cost
    return tries, cost


def _explained(trails: _Trails, tries: Tries, rule: Order, rules: list[Order]) -> Explanation:
    seen, choices = trails.walked(tries)
    allowed = []
    for precedences, chosen in zip(seen, tries.table, strict=True):
        kept = [each for each in precedences if each.holds_in(chosen)]  # the others were misread
        allowed.append([entry for entry in ENTRIES if all(each.holds_in(entry) for each in kept)])
    limit = trails.cost(tries, math.inf) + _AS_CHEAP
    variations = [tries.with_entry(*change) for change in _other_entries(tries, allowed, choices)]
    rivals = [each for each in variations if trails.cost(each, limit) < limit]
    if choices:
        rivals += [Tries.of(each, None, tries.clears_flags) for each in rules[1:]]
    flags = ["cleared" if tries.clears_flags else "kept"]
    if not tries.clears_flags and trails.cost(replace(tries, clears_flags=True), limit) < limit:
        flags.append("cleared")
    return Explanation(tries, rule, rules, allowed, flags, rivals)


def _other_entries(
    tries: Tries, allowed: list[list[Entry]], choices: set[Choice]
) -> Iterator[tuple[int, Entry]]:
    """Bearings and entries, one for each other way in which the choices can be made."""
    for number, chosen in enumerate(tries.table):
        here = [choice for choice in choices if choice.bearing == number]
        outcomes = {tuple(choice.made_by(chosen) for choice in here)}
        for entry in allowed[number]:
            outcome = tuple(choice.made_by(entry) for choice in here)
            if outcome not in outcomes:
                outcomes.add(outcome)
                yield number, entry


def _least_broken(seen: Counter[Precedence]) -> list[Entry]:
    broken = {
        entry: sum(times for each, times in seen.items() if not each.holds_in(entry)) for entry in ENTRIES
    }
    return [entry for entry in ENTRIES if broken[entry] == min(broken.values())]


def _nearest_rule(best: list[list[Entry]]) -> Order:
    def agreeing(rule: Order) -> int:
        return sum(entry in entries for entry, entries in zip(Tries.of(rule).table, best, strict=True))

    return max(RULES, key=agreeing)


def _nearest(entries: list[Entry], model: Entry) -> Entry:
    """The one that has the fewest pairs of directions the other way round."""
    return min(
        entries, key=lambda entry: sum(entry.index(a) > entry.index(b) for a, b in combinations(model, 2))
    )
