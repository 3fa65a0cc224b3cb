"""Score the claim reader on labelled answers: python benchmarks/paragraphs.py [--errors] [FILE ...]

A file has one JSON object a line: `text`, `study`, and either `labels` (a conclusion) or `quantity` and
`label` (an interpretation). A `study` that is a string is a key of studies.json in the same folder.
"""

import argparse
import json
import time
from dataclasses import dataclass
from pathlib import Path

from quizgen.grading.claims import grade_conclusion, grade_interpretation

DATA = Path(__file__).parent.parent / "tests" / "data" / "paragraphs"


@dataclass(frozen=True)
class Outcome:
    case: dict
    labels: dict
    judgements: dict
    needs_review: bool

    @property
    def errors(self):
        """The criteria on which the reader and the label disagree about met against not met."""
        return [
            name
            for name, label in self.labels.items()
            if (label == "met") != (self.judgements[name].status == "met")
        ]


def load(path):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    if any(isinstance(case["study"], str) for case in cases):
        studies = json.loads(path.with_name("studies.json").read_text(encoding="utf-8"))
        cases = [case | {"study": studies[case["study"]]} for case in cases]
    return cases


def mark(case):
    if "quantity" in case:
        judged = grade_interpretation(case["text"], case["study"], case["quantity"])
        return Outcome(
            case, {case["quantity"]: case["label"]}, {case["quantity"]: judged}, judged.needs_review
        )
    verdict = grade_conclusion(case["text"], case["study"])
    return Outcome(case, case["labels"], verdict.criteria, verdict.needs_review)


def measures(outcomes):
    """Each measure as (count, out of)."""
    pairs = [(label, one.judgements[name].status) for one in outcomes for name, label in one.labels.items()]
    not_met = [status for label, status in pairs if label != "met"]
    settled = [one for one in outcomes if not one.needs_review]
    return {
        "criteria right": (len(pairs) - sum(len(one.errors) for one in outcomes), len(pairs)),
        "all right": (sum(not one.errors for one in outcomes), len(outcomes)),
        "undue credit": (not_met.count("met"), len(not_met)),
        "needs review": (len(outcomes) - len(settled), len(outcomes)),
        "all right, of the rest": (sum(not one.errors for one in settled), len(settled)),
        "met, wrong or missing right": (sum(label == status for label, status in pairs), len(pairs)),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(DATA.glob("*.jsonl")))
    parser.add_argument("--errors", action="store_true", help="print each answer that is marked wrongly")
    options = parser.parse_args()
    for path in options.files:
        cases = load(path)
        mark(cases[0])  # The vocabulary loads on first use.
        started = time.process_time()
        outcomes = [mark(case) for case in cases]
        milliseconds = 1000 * (time.process_time() - started) / len(cases)
        print(f"{path.name}: {len(cases)} answers, {milliseconds:.2f} ms each")
        for name, (count, total) in measures(outcomes).items():
            print(f"  {name:28}{count:5} / {total:<5}{count / max(total, 1):7.1%}")
        for one in outcomes if options.errors else ():
            for name in one.errors:
                judged = one.judgements[name]
                print(f"\n{name}: labelled {one.labels[name]}, judged {judged.status} on {judged.evidence!r}")
                print(f"  {one.case['text']!r}")


if __name__ == "__main__":
    main()
