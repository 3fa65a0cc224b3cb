"""A student who sent a form more than once: for each part, the last answer that they gave counts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.exchange.cells import Entry
from quizgen.exchange.hand_ins import HandIn


def in_order_sent(responses: Sequence[HandIn]) -> list[HandIn]:
    """The earliest first. The rows may have been sorted, so their order only breaks a tie."""
    sendings = [one.sent for one in responses if one.sent]
    positions = range(len(responses))
    numbers = [one.number or 0 for one in sendings]

    def by(key: Callable[[int], object]) -> tuple[int, ...]:
        return tuple(sorted(positions, key=lambda at: (key(at), numbers[at])))

    readings = zip(*(one.times for one in sendings), strict=False)
    orders = {by(times.__getitem__) for times in readings}
    if len({len(one.times) for one in sendings}) > 1:
        orders = set()
    if len(orders) != 1 and all(numbers) and len(set(numbers)) == len(numbers):
        orders = {by(numbers.__getitem__)}
    if len(orders) != 1:
        times = " and ".join(f'"{one.shown}"' for one in sendings)
        raise QuizgenError(
            f"the times {times} do not show for certain which came last. Write them as 2027-03-04 10:15, "
            "or delete the row that should not count."
        )
    return [responses[at] for at in orders.pop()]


def merged(in_order: Sequence[HandIn]) -> HandIn:
    """A part left blank keeps its earlier answer. So does one with a dash, as a required field must have."""
    entries = {column: entry for one in in_order for column, entry in one.entries.items()}
    given: dict[str, Entry] = {}
    responses = []
    for one in in_order:
        fresh = {
            column: entry for column, entry in one.filled.items() if not (entry.is_filler and column in given)
        }
        given |= fresh
        responses.append(replace(one, entries=fresh))
    return replace(in_order[-1], entries=entries | given, responses=responses)
