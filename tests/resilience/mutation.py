"""Seeded damage to good input, and the rule that every reader is held to."""

import io
import re
import resource
import signal
import traceback
import warnings
import zipfile
from pathlib import Path

from quizgen.errors import QuizgenError

MEMORY_BYTES = 3 << 30

AWKWARD = (
    "", " ", "0", "-1", "1", "2", "0.5", "1e308", "1e-320", "-1e9", "9" * 25, "1e999", "nan", "inf", "²", "٣",
    "x", "y", "n", "b", "r", "x2", "true", "no", "null", "x / 0", "sqrt(-1)", "9^9^9", "sum(x)", "at(x, 99)",
    "[]", "{}", "[1]", "[0, 0]", "[9, 1]", "{a: b}", "'", '"', "\\", "$", "$$", "$\\frac{$", "{{", "}}", "|",
    "{{ x }}", "{{ b / 0 }}", "{{ plot }}", "{{ study }}", "{{ x.name.name }}", "?b", "%", "%s", "{0}", "#",
    "\0", "\n", "\r", "\t", ",", ";", ":", "(", ")", "<", "&", "\u202e", "\ufeff", "İ", "ß", "😀", "e\u0301",
)  # fmt: skip


def mutated(text, random):
    """With a few words, numbers or lines swapped, dropped, doubled or made awkward."""
    for _ in range(random.choice([1, 1, 2, 4])):
        pattern = random.choice([r"\w+", r"-?\d[\d.]*", r"(?<=: ).+", r".*\n", r"\W", r'(?<=")[^"<>]*(?=")'])
        if found := list(re.finditer(pattern, text)):
            one = random.choice(found)
            new = random.choice([*random.choices(AWKWARD, k=3), "", one[0] * 2, random.choice(found)[0]])
            text = text[: one.start()] + new + text[one.end() :]
    return text


def mutated_file(data, random):
    """A zip has one member's text changed, or else its own bytes, as any other file has."""
    if random.random() < 0.25:
        damaged = bytearray(data[: random.choice([None, None, random.randrange(1, len(data))])])
        for _ in range(random.randrange(1, 6)):
            damaged[random.randrange(len(damaged))] = random.randrange(256)
        return bytes(damaged)
    if not data.startswith(b"PK"):
        return mutated(data.decode(), random).encode()
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as original, zipfile.ZipFile(copy, "w") as changed:
        chosen = random.choice([name for name in original.namelist() if not re.search("theme|Props", name)])
        for name in original.namelist():
            content = original.read(name)
            changed.writestr(name, mutated(content.decode(), random) if name == chosen else content)
    return copy.getvalue()


class TooSlow(BaseException):
    pass


def cap_memory():
    """For a child process: this much more than it has already."""
    pages = int(Path("/proc/self/statm").read_text().split()[0]) if Path("/proc").exists() else None
    if pages:
        resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + MEMORY_BYTES,) * 2)


def outcome(read, *arguments, cpu_seconds):
    """Whether it was read, refused or at fault. The cap is on CPU time, and is there to end a hang."""

    def stop(*_):
        raise TooSlow

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    try:
        with warnings.catch_warnings(action="error", category=RuntimeWarning):
            read(*arguments)
    except QuizgenError as error:
        return f"refused: {error}"
    except BaseException:
        return f"fault: {traceback.format_exc(limit=-3)[-900:]}"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "read"
