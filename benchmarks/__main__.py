"""Time every feature through each interface, beside its peer or target. It prints Markdown tables."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import commands, instructor_pages, library, setting_up, web_load
from benchmarks.measuring import HEADER


def pages(students: int) -> None:
    setting_up.measure(students)
    instructor_pages.measure(students)


def main() -> None:
    parts = {
        "library": library.library,
        "bank": library.bank,
        "commands": lambda: commands.commands(desk, options.students),
        "formats": lambda: commands.formats(desk, options.students),
        "scale": lambda: commands.scale(desk, options.students),
        "pages": lambda: pages(options.students),
        "hall": lambda: web_load.show(students=options.students),
    }
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(parts)}. By default, all.")
    parser.add_argument("--students", type=int, default=1000)
    options = parser.parse_args()
    if not set(options.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    with TemporaryDirectory() as folder:
        desk = commands.Desk(Path(folder))
        for name in options.parts or parts:
            print(f"\n## {name}\n", *[HEADER] * (name != "hall"), sep="\n")
            parts[name]()


if __name__ == "__main__":
    main()
