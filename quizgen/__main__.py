"""The `quizgen` program: settings for the whole process, and then the command line."""

import gc
import os


def main() -> None:
    # Imports and batches make a great many objects and few cycles, so frequent collection only costs time.
    gc.set_threshold(100_000)
    # Once a block this large has been freed, glibc keeps NumPy's passing arrays instead of remapping each.
    bytes(16_000_000)
    # No matrix here is large enough to repay the threads that NumPy would start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("QUIZGEN_CORES", "2")
    from quizgen import cli

    try:
        cli.main()
    finally:
        # Otherwise Python searches everything for cycles as it exits.
        gc.freeze()


if __name__ == "__main__":
    main()
