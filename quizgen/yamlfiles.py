"""Read an author's YAML into a model, so that every error can name its file and line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from quizgen.errors import QuizgenError, did_you_mean

MAX_BYTES = 200_000
MAX_NESTING = 12
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f⟦⟧]")
_CUT_SHORT = re.compile(r" #\d")
_NO_SPACE = re.compile(r"^\s*(-[a-z]|(- )?\w+:\w)")
_SPACE_NEEDED = 'Put a space after a dash and after a colon, as in "- answer: b".'
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Place = tuple[str | int, ...]
Item = TypeVar("Item")
Model = TypeVar("Model", bound=BaseModel)


class FileError(QuizgenError):
    """A fault in a template, scenario or quiz. The message starts with the file and the line."""


class Spec(BaseModel):
    """What an author writes. A misspelt key is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


OneOrMore = Annotated[tuple[Item, ...], BeforeValidator(_listed), Field(json_schema_extra={"x-one": True})]
Slug = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=60)]


@dataclass(frozen=True)
class Document:
    """A YAML text. Scalars stay text until a model types them, so `no` and `010` are not misread."""

    name: str
    text: str
    _lines: dict[Place, int] = field(default_factory=dict, compare=False, repr=False)
    _last_lines: dict[Place, int] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def read(cls, path: Path) -> "Document":
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                raise FileError(f"{path}: the file is over the limit of {MAX_BYTES // 1000} kB.")
            return cls(str(path), data.decode("utf-8-sig").replace("\r\n", "\n"))
        except UnicodeDecodeError:
            raise FileError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None
        except OSError as error:
            raise FileError(f"{path}: cannot be read ({error.strerror}).") from None

    @cached_property
    def content(self) -> dict[str, Any]:
        try:
            self._refuse_aliases_and_depth()
            root = yaml.compose(self.text, Loader=_Loader)
        except yaml.YAMLError as error:
            raise self._syntax_error(error) from None
        if not isinstance(root, yaml.MappingNode):
            raise self._at_line(1, 'expected settings such as "title: ...", one to a line.')
        self._lines[()] = root.start_mark.line + 1
        return dict(self._plain(root, ()))

    @cached_property
    def _text_lines(self) -> list[str]:
        return [*re.split("[\n\r\x85\u2028\u2029]", self.text), ""]

    def parse(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.content)
        except ValidationError as error:
            # A misspelt key also shows as a missing one; the misspelling is the more useful to hear of.
            first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
            raise self.error(first["loc"], _explain(first, model)) from None

    def error(self, place: Place, message: str) -> FileError:
        quoted = re.search(r'"([^"]+)"', message)
        return FileError(f"{self.where(place, quoted[1] if quoted else '')}: {message}")

    def where(self, place: Place, culprit: str = "") -> str:
        """In a text of several lines, the line that holds the `culprit`."""
        known: Place = ()
        for step in place:
            if (*known, step) in self._lines:
                known = (*known, step)
        line = self._lines.get(known, 1)
        if culprit and known in self._last_lines:
            lines = self._text_lines[line - 1 : self._last_lines[known]]
            word = re.escape(culprit)
            for pattern in (rf"\{{\{{[^{{}}]*(?<![\w.]){word}(?![\w.])", word):
                if found := [i for i, text in enumerate(lines) if re.search(pattern, text)]:
                    return f"{self.name}, line {line + found[0]}"
        return f"{self.name}, line {line}"

    @contextmanager
    def blame(self, *place: str | int) -> Iterator[None]:
        """Give any user error raised inside this place's file and line."""
        try:
            yield
        except FileError:
            raise
        except QuizgenError as error:
            raise self.error(place, str(error)) from None

    def _at_line(self, line: int, message: str) -> FileError:
        return FileError(f"{self.name}, line {line}: {message}")

    def _refuse_aliases_and_depth(self) -> None:
        depth = 0
        for event in yaml.parse(self.text, Loader=_Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent):
                problem = "text that starts with * needs quotes; YAML aliases are not allowed."
            elif depth > MAX_NESTING:
                problem = f"lists and settings may be nested {MAX_NESTING} deep at most."
            else:
                continue
            raise self._at_line(event.start_mark.line + 1 if event.start_mark else 1, problem)

    def _syntax_error(self, error: yaml.YAMLError) -> FileError:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else 0
        shown = "".join(self._text_lines[line : line + 1])
        if "\t" in shown:
            fix = "Indent with spaces, not tabs."
        elif re.search(r"'.*\w'\w", shown):
            fix = "Inside 'single quotes', type an apostrophe twice: 'Cohen''s f'."
        elif _NO_SPACE.search(shown):
            fix = _SPACE_NEEDED
        elif "\\" in shown and '"' in shown:
            fix = "Put maths in 'single quotes': double quotes treat \\ as special."
        else:
            fix = "Check the indenting, and put text that starts with {{ or holds a colon in 'single quotes'."
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        return self._at_line(line + 1, f"this is not valid YAML ({problem}). {fix}")

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self._lines[*place, index] = item.start_mark.line + 1
            return [self._plain(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            mapping: dict[str, Any] = {}
            for key, value in node.value:
                line = key.start_mark.line + 1
                if not isinstance(key, yaml.ScalarNode):
                    raise self._at_line(line, "put text that starts with {{ in 'single quotes'.")
                if key.value in mapping:
                    raise self._at_line(line, f'"{key.value}" is given twice. Remove one.')
                self._lines[*place, key.value] = line
                mapping[key.value] = self._plain(value, (*place, key.value))
            return mapping
        if _CONTROL.search(node.value):
            raise self._at_line(
                node.start_mark.line + 1,
                "the text holds a tab or a control character. Put maths in 'single quotes': "
                'double quotes turn "\\beta" into a backspace and "eta".',
            )
        if not getattr(node, "style", None) and _CUT_SHORT.match(
            self._text_lines[node.end_mark.line], node.end_mark.column
        ):
            raise self._at_line(
                node.end_mark.line + 1, "a # starts a comment. Put this text in 'single quotes'."
            )
        self._last_lines[place] = node.end_mark.line + 1
        return node.value


_EXPECTED = {
    "string_type": "text",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number, such as 0.5",
    "float_type": "a number",
    "bool_parsing": "true or false",
    "tuple_type": "a list, such as [one, two]",
    "model_type": 'settings, such as "name: value"',
    "dict_type": 'settings, such as "name: value"',
    "string_pattern_mismatch": "a name of letters, digits, hyphens and underscores",
}


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str) and step != "[key]"), "")
    if error["type"] == "extra_forbidden":
        hint = did_you_mean(key, _settings_at(model, error["loc"][:-1]))
        if not hint and error["input"] == "":
            hint = " Text that holds a comma needs 'single quotes' between { and }."
        if _NO_SPACE.search(key):
            hint = f" {_SPACE_NEEDED}"
        return f'unknown setting "{key}".{hint or " Check its spelling, and how far it is indented."}'
    if error["type"] == "missing":
        return f'"{key}" is missing.' if error["loc"][-1] == key else f'"{key}" has too few values.'
    if error["type"] == "value_error":
        return error["msg"].removeprefix("Value error, ")
    given = f', not "{error["input"][:40]}"' if isinstance(error["input"], str) else ""
    if written := re.fullmatch(r"(-?[\d.]+) *(?:-|–|to) *(-?[\d.]+)", str(error["input"])[:40]):
        return f'write the range for "{key}" as [{written[1]}, {written[2]}].'
    if _NO_SPACE.search(str(error["input"])[:40]):
        given += f". {_SPACE_NEEDED[:-1]}"
    if error["type"] in _EXPECTED:
        return f'"{key}" should be {_EXPECTED[error["type"]]}{given}.'
    message = re.sub(r"^(Input|Tuple|String|Dictionary|Value) | after validation.*", "", error["msg"])
    return f'"{key}" {message}{given}.'


def _settings_at(model: type[BaseModel], place: Place) -> list[str]:
    """The keys that are allowed at a place, read from the model's own schema."""
    schema = model.model_json_schema()

    def opened(node: Any) -> Any:
        node = node.get("anyOf", [node])[0]
        return schema["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node

    node = opened(schema)
    for step in place:
        inner = node.get("properties", {}).get(step) or node.get("items") or node.get("additionalProperties")
        node = opened(inner or next(iter(node.get("patternProperties", {}).values()), {}))
    return list(node.get("properties", ()))
