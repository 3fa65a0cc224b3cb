"""Recognise the study's variables, groups and units, however they are named.

Adds the tags X, Y, GROUP0, GROUP1, GROUP, X_UNIT, Y_UNIT, UNIT, OPPOSITE (the other end of a variable, as
"calm" is of anxiety) and STRANGER (a variable that is not in this study).
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from quizgen.grading.claims.scanner import scan, words_of
from quizgen.grading.claims.study import Variable
from quizgen.grading.claims.tokens import Token
from quizgen.grading.claims.vocabulary import Phrase, data_file, lexicon, nearest_spelling

_ENDING = re.compile(r"(?<=\w{3})(?:i?ness|ings?|i?ed|i?ers?|i?est|ions?|ive|ful|ity|ies|(?<![su])s|e|y)$")
_GRAMMAR = "PREPOSITION|DETERMINER|NEGATION|PER|BE|and|or|who"
# A word with one of these tags keeps its usual meaning unless the whole name is written out.
_RESERVED = f"{_GRAMMAR}|UP|DOWN|HIGH|LOW|BETTER|WORSE|CHANGE|SIGNIFICANT|VARIANCE|NUMBER|EFFECT|PEOPLE"
MULTIPLES = {
    "ten": 10,
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "k": 1000,
    "grand": 1000,
    "million": 1e6,
}
_ROLES = {"x": "X", "iv": "X", "y": "Y", "dv": "Y", "outcome": "Y", "ŷ": "Y", "zx": "X", "zy": "Y"}


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What the forms of a word share: "lonely", "lonelier" and "loneliness" give "lonel"."""
    return re.sub(r"(.)\1$", r"\1", _ENDING.sub("", _ENDING.sub("", word)))


@dataclass(frozen=True)
class Unit:
    dimension: str
    size: float


@dataclass(frozen=True)
class _Knowledge:
    # Each family maps a stem to 1, or to −1 at the opposite end.
    families: list[dict[str, int]]
    groups: list[set[str]]
    heads: set[str]
    unwelcome: set[str]
    welcome: set[str]
    durations: set[str]
    generic: set[str]
    units: dict[str, Unit]
    words: set[str]


def _stems(words: str) -> set[str]:
    return {word if "_" in word else stem(word) for word in words.split()}


@cache
def _knowledge() -> _Knowledge:
    data = data_file("variables.yaml")
    ends = [family.partition("|") for family in data["families"]]
    units = {
        spelling + plural: Unit(dimension, float(size))
        for dimension, sizes in data["units"].items()
        for size, spellings in sizes.items()
        for spelling in spellings.split()
        for plural in (("", "s") if len(spelling) > 1 else ("",))
    }
    return _Knowledge(
        families=[
            dict.fromkeys(_stems(same), 1) | dict.fromkeys(_stems(other), -1) for same, _, other in ends
        ],
        groups=[_stems(group) for group in data["groups"]],
        heads=set(data["constructs"].split()),
        unwelcome=set(data["unwelcome"].split()),
        welcome=set(data["welcome"].split()),
        durations=set(data["durations"].split()),
        generic=_stems(data["generic"]),
        units=units,
        words={*units, *" ".join([*data["families"], *data["groups"], data["generic"]]).split()},
    )


def unit_named(word: str) -> Unit | None:
    return _knowledge().units.get(word)


@lru_cache(maxsize=512)
def unit_of(variable: Variable) -> Unit | None:
    """The variable's unit, if it is one that converts: "hour per week" is an hour."""
    words = words_of(variable.unit.partition(" per ")[0])
    unit = next(filter(None, map(unit_named, (variable.unit.replace("/", ""), *words))), None)
    return unit and Unit(unit.dimension, unit.size * multiple_of(variable))


@lru_cache(maxsize=512)
def multiple_of(variable: Variable) -> float:
    """How many things make one unit: 1,000 for "thousand steps", and 10 for "10 minutes"."""
    for word, _, _, figure in scan(variable.unit.partition(" per ")[0]):
        if times := figure.value if figure else MULTIPLES.get(word.removesuffix("s")):
            return times
    return 1


def _content(names: list[Phrase]) -> set[str]:
    tags = lexicon().tags
    grammar = set(_GRAMMAR.split("|"))
    words = {word for name in names for word in name if word.isalpha() and word not in grammar}
    return {word for word in words if grammar.isdisjoint(tags.get((word,), ()))}


class Names:
    """All the ways in which one study's variables may be named."""

    def __init__(self, predictor: Variable, criterion: Variable) -> None:
        known = _knowledge()
        self._whole: dict[Phrase, set[str]] = {}
        self._initials: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        self._parts: dict[str, set[str]] = {}
        self._sole: set[str] = set()
        self._units: dict[str, set[str]] = {}
        self._measures = {"X_UNIT": unit_of(predictor), "Y_UNIT": unit_of(criterion)}
        # The code of a group named for lacking something, such as "non-smoker".
        self.denied_group: int | None = None
        self.unwelcome: dict[str, bool] = {}
        self.is_duration: dict[str, bool] = {}
        own = {role: self._learn(role, variable) for role, variable in (("X", predictor), ("Y", criterion))}
        for role, other in ("XY", "YX"):
            distinct = own[role] - own[other] - known.generic
            self._parts |= {part: {role} for part in distinct}
            # In "parent anxiety" and "child anxiety" the people are all that tells the two apart.
            self._sole |= distinct if len(distinct) == 1 and own[role] & own[other] else set()
        kin = {role: self._relatives(own[role] - own[other]) for role, other in ("XY", "YX")}
        for role, other in ("XY", "YX"):
            for part, end in kin[role].items():
                if part not in kin[other] and part not in own[other]:
                    self._parts.setdefault(part, {role} if end > 0 else {role, "OPPOSITE"})
        self._learn_groups(predictor.levels, own["Y"])
        self._own_stems = set(map(stem, self._spellings))
        self._first_stems = {name[0] for name in self._whole}
        self._longest = max(map(len, self._whole), default=0)

    def _learn(self, role: str, variable: Variable) -> set[str]:
        known = _knowledge()
        names = [name for name in map(words_of, (variable.name, *variable.aliases)) if name]
        for name in names:
            self._whole.setdefault(tuple(map(stem, name)), {role})
            content = _content([name])
            for spelt in (name, name[:-1], [word for word in name if word in content]):
                if len(spelt) > 1:
                    self._initials.setdefault("".join(word[0] for word in spelt), role)
        words = _content(names)
        # A word in both names points to neither.
        self._spellings |= {word: "" if word in self._spellings else role for word in sorted(words)}
        unit = _content(
            [words_of(f"{text.partition(' per ')[0]}") for text in (variable.unit, variable.units)]
        )
        for word in unit | {word for word, times in MULTIPLES.items() if times == multiple_of(variable)}:
            self._units.setdefault(stem(word), set()).add(f"{role}_UNIT")
        main = {form for word in words_of(variable.name) for form in (word, word.removesuffix("s"))}
        self.unwelcome[role] = bool(main & known.unwelcome) and not main & known.welcome
        measure = unit_of(variable)
        self.is_duration[role] = bool(main & known.durations or (measure and measure.dimension == "time"))
        return set(map(stem, words))

    @staticmethod
    def _relatives(own: set[str]) -> dict[str, int]:
        relatives: dict[str, int] = {}
        for family in _knowledge().families:
            if shared := sorted((own - _knowledge().generic) & family.keys()):
                relatives |= {part: end * family[shared[0]] for part, end in family.items()}
        return relatives

    def _learn_groups(self, levels: tuple[str, ...], taken: set[str]) -> None:
        names = [words_of(level) for level in levels]
        own = [set(map(stem, _content([name]))) for name in names]
        for code, name in enumerate(names):
            tags = {"X", "GROUP", f"GROUP{code}"}
            if name:
                self._whole[tuple(map(stem, name))] = tags
            self._spellings |= dict.fromkeys(sorted(_content([name])), "X")
            denied = bool({"no", "non", "not", "without"} & set(name))
            # "No pet" and "pet owner" share a word, and alone it means the second.
            other_denied = bool({"no", "non", "not", "without"} & set(names[1 - code]))
            parts = own[code] if other_denied and not denied else own[code] - own[1 - code]
            # "Born" does not tell "later-born" from "firstborn".
            parts = {
                part
                for part in parts
                if other_denied or not any(word.endswith(part) and word != part for word in names[1 - code])
            }
            for group in _knowledge().groups:
                if group & parts and not group & (own[1 - code] - parts):
                    parts = parts | group
                    phrases = [words_of(part) for part in group if "_" in part]
                    self._whole |= {tuple(map(stem, phrase)): tags for phrase in phrases}
            if denied and not other_denied:
                self.denied_group = code
            if other_denied:
                # With "owner" and "non-owner" of a pet, "a pet" names the first group too.
                parts |= {part for part, tags in self._parts.items() if tags == {"X"}}
            for part in parts - taken - {"group", "condit"}:
                self._parts[part] = {"X", "GROUP", f"GROUP{1 - code if denied else code}"}

    def is_spelt(self, word: str) -> bool:
        """Whether the word, or its singular, is in a name exactly."""
        return word in self._spellings or word.removesuffix("s") in self._spellings

    def respelt(self, word: str) -> str | None:
        """The study's own word that `word` is, or is a slip for."""
        if word in _knowledge().words or stem(word) in self._parts or stem(word) in self._units:
            return word
        return nearest_spelling(word, self._spellings.keys())

    def whole_name(self, tokens: list[Token], position: int) -> tuple[int, set[str]] | None:
        """The length and tags of the longest name that starts at `position`."""
        if stem(tokens[position].word) not in self._first_stems:
            return None
        stems = tuple(stem(token.word) for token in tokens[position : position + self._longest])
        for length in range(len(stems), 0, -1):
            if tags := self._whole.get(stems[:length]):
                return length, tags
        return None

    def unit_tags(self, word: str) -> set[str]:
        tags = self._units.get(stem(word), set())
        if unit := unit_named(word):
            return {"UNIT", *tags, *(tag for tag, measure in self._measures.items() if measure == unit)}
        return tags

    def tag(self, token: Token, written: str) -> None:
        """Tag one token that is a unit or a part, relative or abbreviation of a name."""
        word, root = token.word, stem(token.word)
        unlisted = len(token.tags) == 1
        token.tags |= self.unit_tags(word)
        if token.has("X_UNIT|Y_UNIT"):
            token.tags -= {"UP", "DOWN", "BETTER", "WORSE", "CAUSE"}
        if token.has("X|Y"):
            return
        if root in self._own_stems and token.has("VERB") and word != "lower":
            # With "jump height" as a variable, "jumped" is not a rise.
            token.tags -= {"UP", "DOWN"}
        if root in self._parts and (
            not token.has(_RESERVED) or token.has("COMPARATIVE") or root in self._sole
        ):
            if root in self._own_stems:
                token.tags -= {"CAUSE", "IMPACT", "UNEXPLAINED", "ACCURACY", "SLOWER", "FASTER", "PEOPLE"}
            token.tags |= self._parts[root]
        elif word in self._initials and (unlisted or (written.isupper() and token.has("OTHER_STATISTIC"))):
            token.tags.add(self._initials[word])
        elif word.startswith(("un", "non")) and "GROUP" in (
            group := self._parts.get(stem(word[word.index("n", 1) + 1 :]), set())
        ):
            token.tags |= group ^ {"GROUP0", "GROUP1"}  # "Unmentored" is the other group.
        elif word in _ROLES:
            token.tags.add(_ROLES[word])
        elif word in _knowledge().heads and root not in self._own_stems and not token.has("X_UNIT|Y_UNIT"):
            token.tags.add("STRANGER")
        elif (
            unlisted and len(word) > 2 and not token.has("UNIT|X_UNIT|Y_UNIT") and word not in lexicon().words
        ):
            roles = {role for own, role in self._spellings.items() if own.startswith(word[:6])}
            if roles in ({"X"}, {"Y"}) and root not in _knowledge().generic:
                owners = [stem(own) for own in self._spellings if own.startswith(word[:6])]
                token.tags |= self._parts.get(owners[0], roles) if len(set(owners)) == 1 else roles


@lru_cache(maxsize=256)
def names_in(predictor: Variable, criterion: Variable) -> Names:
    return Names(predictor, criterion)
