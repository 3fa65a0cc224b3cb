"""Whatever a parser is given, it reads it or refuses it in words: no crash, and no hang."""

import os
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.resilience.mutation import cap_memory, mutated_file, outcome
from tests.resilience.processes import Child
from tests.resilience.readers import READERS

CASES = int(os.environ.get("QUIZGEN_TEST_FUZZ", "40"))


def fuzz(name, folder, seeds):
    """The outcomes, counted. The input of each fault is kept in `folder`."""
    cap_memory()
    read, samples = READERS[name]
    found = Counter()
    for seed in seeds:
        random, path = Random(f"{name} {seed}"), Path(folder, f"case-{seed}.yaml")
        path.write_bytes(mutated_file(random.choice(samples), random))
        result = outcome(read, path, cpu_seconds=10)
        if result.startswith("fault"):
            found[f"{path}: {result}"] += 1
        else:
            found[result.partition(":")[0]] += 1
            path.unlink()
    return found


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_is_read_or_refused_in_words(name, tmp_path):
    found = Counter()
    for start in range(0, CASES, 200):
        batch = Child(fuzz, name, tmp_path, range(start, min(CASES, start + 200))).result()
        assert isinstance(batch, Counter), f"the process died, on the last file in {tmp_path}"
        found += batch
    assert not (faults := found.keys() - {"read", "refused"}), "\n".join(sorted(faults))
    # Else the samples are no longer good, and nothing past the first check is tried.
    assert found["read"]


RUNS = (
    "1",
    "1,",
    "1.",
    "1 ",
    "(",
    "-",
    " ",
    "a",
    "= ",
    "not ",
    "mood sleep ",
    "p < .05 ",
    '"',
    "$",
    "{{",
    "*_[",
)
# Where a run goes, and its length: all that is allowed, or so much that quadratic work would pass the cap.
STUFFING = {
    "number": ("{0}", 500),
    "any box": ("{0}", 200),
    "paragraph": ("{0}", 5000),
    "expression": ("{0}", 300),
    "roster": ("id,name,email\n1,{0},a@b.c\n{0},Ada,{0}\n", 100_000),
    "dataset": ("x,y\n1,2\n3,{0}\n4,4\n", 100_000),
    "answer sheet": ("student_id,line.b,{0}\n1,{0},{0}\n", 100_000),
    "template": ("title: T\nparts: [{{answer: b}}]\nprompt: |\n  {{{{ data_table }}}}\n\n  {0}\n", 5900),
}


def stuff(name, path):
    cap_memory()
    (around, length), found = STUFFING[name], {}
    for run, end in product(RUNS, ("x", "")) if CASES > 100 else product(RUNS[1::2], "x"):
        path.write_text(around.format((run * length)[: length - 1] + end))
        found[run, end] = outcome(READERS[name][0], path, cpu_seconds=10)
    return {case: result for case, result in found.items() if result.startswith("fault")}


@pytest.mark.parametrize("name", STUFFING)
def test_a_long_run_of_one_thing_holds_no_reader_up(name, tmp_path):
    faults = Child(stuff, name, tmp_path / "long.yaml").result()
    assert not faults, "\n".join(f"{case}: {fault}" for case, fault in faults.items())
