"""Read each export as its platform does, traps included. Nothing here comes from quizgen."""

import base64
import html
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from urllib.parse import unquote

from bs4 import BeautifulSoup
from lxml import etree


@dataclass
class Box:
    weight: float
    # From what is typed, or a choice's letter, to the share of credit and the feedback.
    mark: Callable[[str], tuple[float, str]]
    is_listed: bool = False
    options: list[str] = field(default_factory=list)


@dataclass
class Item:
    kind: str
    html: str
    boxes: list[Box]
    solution: str = ""
    for_marker: str = ""
    pictures: dict[str, bytes] = field(default_factory=dict)


@dataclass
class Group:
    name: str
    points: float | None
    items: list[Item]


def shown(markup):
    return " ".join(BeautifulSoup(f"<div>{markup}</div>", "lxml").get_text().replace("\u2060", "").split())


def _number(typed):
    try:
        return Decimal(typed)
    except InvalidOperation:
        return None


def _within(low, high):
    return lambda typed: (value := _number(typed)) is not None and low <= value <= high


def _near(middle, room):
    assert re.fullmatch(r"-?\d+(\.\d+)? \d+(\.\d+)?", f"{middle} {room}")
    return _within(Decimal(middle) - Decimal(room), Decimal(middle) + Decimal(room))


def _same(text):
    return lambda typed: typed.strip().lower() == text.strip().lower()


def _first_match(alternatives):
    return lambda typed: next(((share, said) for fits, share, said in alternatives if fits(typed)), (0, ""))


def _any_of(tests):
    return _first_match([(fits, 1, "") for fits in tests])


_GAP = re.compile(r"\{(\d*):(NUMERICAL|NM|SHORTANSWER|SA|MULTICHOICE_V|MULTICHOICE|MC):(.*?)(?<!\\)\}", re.S)
_ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.+?)(?:(?<![\\&])#(.*))?", re.S)


def _gap(weight, kind, written):
    alternatives, options = [], []
    for index, alternative in enumerate(re.split(r"(?<!\\)(?<!&)(?<!&amp;)~", written)):
        sign, *texts = _ALTERNATIVE.fullmatch(alternative).groups("")
        answer, said = (re.sub(r"\\([}#])", r"\1", html.unescape(text)) for text in texts)
        if kind == "NUMERICAL":
            fits = _near(*answer.split(":"))
        elif kind == "SHORTANSWER":
            pattern = ".*".join(re.escape(bit.replace(r"\*", "*")) for bit in re.split(r"(?<!\\)\*", answer))
            fits = re.compile(pattern, re.I).fullmatch
        else:
            fits = _same(chr(65 + index))
            options.append(answer)
        alternatives.append((fits, 1 if sign == "=" else int(sign.strip("%") or 0) / 100, said))
    assert any(share == 1 for _, share, _ in alternatives)
    return Box(int(weight), _first_match(alternatives), options=options)


def moodle(folder):
    groups = []
    for question in etree.parse(folder / "moodle.xml").getroot():
        if question.get("type") == "category":
            groups.append(Group(question.findtext("category/text"), None, []))
            continue
        text = question.findtext("questiontext/text")
        boxes = [_gap(*found) for found in _GAP.findall(text)]
        assert bool(boxes) == (question.get("type") == "cloze") and not re.search(r"\{#\d", text)
        files = {f"@@PLUGINFILE@@/{f.get('name')}": base64.b64decode(f.text) for f in question.iter("file")}
        solution, rubric = (question.findtext(f"{tag}/text", "") for tag in ("generalfeedback", "graderinfo"))
        groups[-1].items.append(
            Item(question.get("type"), _GAP.sub("", text), boxes, solution, rubric, files)
        )
    return groups


def _bare(xml):
    return etree.fromstring(re.sub(rb' xmlns="[^"]*"', b"", xml, count=1))


def canvas(folder):
    with zipfile.ZipFile(folder / "canvas.zip") as package:
        manifest = _bare(package.read("imsmanifest.xml"))
        quiz = _bare(package.read(manifest.find(".//resource[@type='imsqti_xmlv1p2']/file").get("href")))
        files = {
            f"$IMS-CC-FILEBASE$/{one.get('href')}": package.read(one.get("href"))
            for one in manifest.iterfind(".//resource[@type='webcontent']")
        }
    groups = []
    for section in quiz.iterfind("assessment/section/section"):
        assert section.findtext(".//selection_number") == "1"
        items = [_canvas_item(item, files) for item in section.iterfind("item")]
        groups.append(Group(section.get("title"), float(section.findtext(".//points_per_item")), items))
    return groups


def _canvas_item(item, files):
    assert item.findtext(".//fieldlabel") == "question_type"
    kind, text = item.findtext(".//fieldentry"), item.findtext("presentation/material/mattext")
    assert len(text) <= 16_384
    comments = {one.get("ident"): one.findtext(".//mattext") for one in item.iterfind("itemfeedback")}
    keys = item.xpath(".//respcondition[setvar]//varequal/text()")
    boxes = []
    if kind == "numerical_question":
        # Whatever their scores.
        ends = [map(Decimal, (low.text, low.getnext().text)) for low in item.iter("vargte")]
        boxes.append(Box(1, _any_of([_within(*pair) for pair in ends])))
    elif kind == "short_answer_question":
        boxes.append(Box(1, _any_of(map(_same, keys))))
    for response in item.iter("response_lid"):
        labels = {one.get("ident"): one.findtext(".//mattext") for one in response.iter("response_label")}
        if kind == "fill_in_multiple_blanks_question":
            # Whichever the conditions name.
            boxes.append(Box(1, _any_of(map(_same, labels.values())), is_listed=True))
            continue
        options = [
            (_same(chr(65 + index)), int(label in keys), comments.get(f"{label}_fb", ""))
            for index, label in enumerate(labels)
        ]
        boxes.append(Box(1, _first_match(options), options=list(labels.values())))
    if "multiple_" in kind and kind != "multiple_choice_question":
        names = [one.get("ident").removeprefix("response_") for one in item.iter("response_lid")]
        assert re.findall(r"\[([\w.-]+)\]", html.unescape(text)) == names
    pictures = {source: files[unquote(source)] for source in re.findall(r'<img src="([^"]*)"', text)}
    solution = comments["general_fb"] + comments.get("general_incorrect_fb", "")
    return Item(kind, text, boxes, solution, comments["general_fb"], pictures)


def qti21(folder):
    with zipfile.ZipFile(folder / "qti21.zip") as package:
        manifest = _bare(package.read("imsmanifest.xml"))
        test = _bare(package.read(manifest.find(".//resource[@type='imsqti_test_xmlv2p1']").get("href")))
        groups = []
        for section in test.iter("assessmentSection"):
            assert section.find("selection").get("select") == "1"
            items = []
            for reference in section.iter("assessmentItemRef"):
                item = _bare(package.read(reference.get("href")))
                files = (
                    manifest.xpath(
                        "//resource[@identifier = //resource[@href = $href]/dependency/@identifierref]/@href",
                        href=reference.get("href"),
                    )
                    if item.find(".//img") is not None
                    else []
                )
                items.append(_qti_item(item, {name: package.read(name) for name in files}))
            points = float(item.findtext("outcomeDeclaration[@identifier='MAXSCORE']//value"))
            groups.append(Group(section.get("title"), points, items))
    return groups


def _markup(element):
    return "" if element is None else etree.tostring(element, encoding="unicode", with_tail=False)


def _qti_item(item, pictures):
    feedback = {one.get("identifier"): _markup(one) for one in item.iter("modalFeedback")}
    declared = {one.get("identifier"): one for one in item.iter("responseDeclaration")}

    def value(node, state):
        if node.tag in ("variable", "correct"):
            name = node.get("identifier")
            return state.get(name) if node.tag == "variable" else declared[name].findtext(".//value")
        if node.tag == "baseValue":
            return Decimal(node.text) if node.get("baseType") == "float" else node.text
        args = [value(child, state) for child in node]
        if None in args:
            return None
        return {
            "and": lambda: all(args),
            "or": lambda: any(args),
            "sum": lambda: sum(args),
            "gte": lambda: args[0] >= args[1],
            "lte": lambda: args[0] <= args[1],
            "match": lambda: args[0] == args[1],
            "stringMatch": lambda: args[0].lower() == args[1].lower(),
            "multiple": lambda: [one for arg in args for one in (arg if isinstance(arg, list) else [arg])],
        }[node.tag]()

    def run(rules, state):
        for rule in rules:
            if rule.tag == "setOutcomeValue":
                state[rule.get("identifier")] = value(rule[0], state)
            elif any(
                rule.find(f".//variable[@identifier='{name}']") is not None
                for name in declared.keys() & state
            ):
                run(next((branch[1:] for branch in rule if value(branch[0], state)), []), state)
        return state

    def box(interaction):
        name, options = interaction.get("responseIdentifier"), interaction.findall("simpleChoice")

        def outcomes(response):
            return run(item.find("responseProcessing"), {name: response})

        as_declared = _number if declared[name].get("baseType") == "float" else str
        weight = float(outcomes(as_declared(declared[name].findtext(".//value")))["SCORE"])

        def mark(typed):
            state = outcomes(options[ord(typed) - 65].get("identifier") if options else as_declared(typed))
            said = "".join(feedback[one] for one in state["FEEDBACK"] if one != "SOLUTION")
            return float(state["SCORE"]) / weight, said

        return Box(weight, mark, options=list(map(_markup, options)))

    boxes = [box(one) for one in item.iter("textEntryInteraction", "choiceInteraction")]
    rubric = item.find(".//rubricBlock[@view='scorer']")
    for_marker = _markup(rubric)
    if rubric is not None:
        rubric.getparent().remove(rubric)
    kind = "essay" if item.find(".//extendedTextInteraction") is not None else "marked"
    return Item(kind, _markup(item.find("itemBody")), boxes, feedback["SOLUTION"], for_marker, pictures)


def blackboard(folder):
    groups = {}
    for path in sorted(folder.glob("blackboard-*.txt")):
        lines = path.read_bytes().decode().splitlines()
        assert len(lines) <= 250 and all(lines)
        name = re.sub(r"-part\d+$", "", path.stem)
        groups.setdefault(name, Group(name, None, [])).items += map(_blackboard_item, lines)
    return list(groups.values())


def _blackboard_item(line):
    kind, text, *fields = line.split("\t")
    if kind == "ESS":
        (example,) = fields
        return Item(kind, text, [], for_marker=example)
    if kind == "NUM":
        boxes = [Box(1, _any_of([_near(*fields)]))]
    elif kind == "FIB":
        boxes = [Box(1, _any_of(map(_same, fields)))]
    elif kind == "MC":
        shares = [{"correct": 1, "incorrect": 0}[word] for word in fields[1::2]]
        options = [(_same(chr(65 + index)), share, "") for index, share in enumerate(shares)]
        boxes = [Box(1, _first_match(options), options=fields[::2])]
    else:
        blanks = [blank.split("\t") for blank in "\t".join(fields).split("\t\t")]
        assert kind == "FIB_PLUS" and len(blanks) <= 10 and max(map(len, blanks)) <= 101
        assert re.findall(r"\[([^\]]*)", text) == [name for name, *_ in blanks]
        boxes = [Box(1, _any_of(map(_same, texts)), is_listed=True) for _, *texts in blanks]
    return Item(kind, text, boxes)


READERS = {"moodle": moodle, "canvas": canvas, "qti21": qti21, "blackboard": blackboard}
