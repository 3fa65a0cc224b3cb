"""The base of all that a frozen question or a mark is made of."""

from dataclasses import dataclass

from msgspec import Struct


class Record(Struct, frozen=True, gc=False):
    """An unchangeable value that is quick to make, hash, store and read back."""

    def __init_subclass__(cls) -> None:
        # Type checkers take a Struct for a dataclass, so `dataclasses.replace` has to work on one.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(init=False, repr=False, eq=False, match_args=False)(cls)
