"""Each command that writes, with too little room to finish.

By default no file may grow past a set size. QUIZGEN_TEST_SMALL_DISK names an empty folder on a file system of
a few megabytes, such as a tmpfs, which is then really filled.
"""

import re
from pathlib import Path
from random import Random

import pytest

from tests.resilience.jobs import JOBS, State, assert_finished, assert_nothing_half_done, go_back_to
from tests.resilience.processes import TIMES, run, succeed
from tests.resilience.small_disk import SMALL_DISK, filled

SHORT_LIST = ("first generate", "grade", "erase-student", "backup", "restore")


def run_with_room(line, room):
    if not SMALL_DISK:
        return run(line, largest_file=room)
    with filled(leaving=room):
        return run(line)


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
@pytest.mark.parametrize("job", JOBS if TIMES else SHORT_LIST)
def test_a_command_with_no_room_says_so_and_finishes_once_there_is_some(stages, address, job):
    stage, line = JOBS[job]
    go_back_to(stage, stages, address)
    before = State.of(address)
    succeed(line)
    after = State.of(address)
    largest, random = Path(address).stat().st_size, Random(job)
    failures = 0
    # SQLite needs 32 kB before it can even read.
    for room in (36_000, *(random.randrange(largest * 3) for _ in range(TIMES))):
        go_back_to(stage, stages, address)
        ran = run_with_room(line, room)
        print(room, ran.said)
        if ran.status:
            failures += 1
            assert re.search("Error: .*(disk is full|disk space|File too large)", ran.said)
            assert "Traceback" not in ran.said and "damaged" not in ran.said
            assert_nothing_half_done(State.of(address), before, after)
            run(line)
        assert_finished(State.of(address), after)
    assert failures or job not in SHORT_LIST
