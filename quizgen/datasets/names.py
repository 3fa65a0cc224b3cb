"""Invented people. Faker's output may change between releases, so a question stores the names it used."""

from functools import cache

from quizgen.datasets.randomness import pick


@cache
def _names() -> tuple[tuple[str, ...], tuple[str, ...]]:
    # The provider's lists are enough, and building a Faker for each question is not needed.
    from faker.providers.person.en_GB import Provider

    return tuple(Provider.first_names), tuple(Provider.last_names)


def researcher(seed: bytes) -> str:
    return f"Dr {pick(seed, 'researcher', _names()[1])}"


def participant(seed: bytes) -> str:
    return pick(seed, "participant", _names()[0])
