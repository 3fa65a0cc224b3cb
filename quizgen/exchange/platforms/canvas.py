"""A Canvas quiz as a QTI 1.2 package: a group for each question, which draws one variant."""

import re
import zipfile
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import ascii_uppercase as LETTERS

from quizgen.exchange.platforms import blanks
from quizgen.exchange.platforms.boxes import ChoiceBox, NumberBox, TextBox, Unexportable
from quizgen.exchange.platforms.items import Item
from quizgen.exchange.platforms.writers import Group, Heading, Place, Platform
from quizgen.exchange.platforms.xhtml import JOINER, Dialect, paragraphs_xhtml, words, xml_text
from quizgen.figures import trimmed

# Canvas replaces a question of over 16,384 characters with an apology, and lengthens some markup first.
_LONGEST_QUESTION = 15_000
# Canvas sets no limit, but its editor shows every one.
_MOST_SPELLINGS = 1000
# Well short of the 2 GB that a file in a plain zip can hold.
_NEEDS_ZIP64 = 10**9
_LOOKS_LIKE_BLANK = re.compile(r"\[(?=[\w.-]+\])")
_TEXT_RESPONSE = (
    '<response_str ident="response1" rcardinality="Single">'
    '<render_fib{}><response_label ident="answer1"/></render_fib></response_str>'
)
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'

# The question's type and text, its responses, and the conditions that score them.
_Asked = tuple[str, str, str, str]


def _entry(item: Item, place: Place) -> str:
    feedback = {"general_fb": item.for_marker or item.solution}
    kind, body, responses, conditions = _asked(item, place, feedback)
    if len(body) > _LONGEST_QUESTION:
        raise Unexportable("it is longer than Canvas allows a question to be")
    if kind not in ("multiple_choice_question", "multiple_dropdowns_question") and (slips := _slips(item)):
        feedback["general_incorrect_fb"] = slips
        conditions += _condition("<other/>", _show("general_incorrect_fb"), more=True)
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"
        for label, entry in (("question_type", kind), ("points_possible", trimmed(item.points, 6)))
    )
    comments = "".join(
        f'<itemfeedback ident="{name}"><flow_mat>{_material(text)}</flow_mat></itemfeedback>'
        for name, text in feedback.items()
    )
    return (
        f'<item ident="{place.identifier}" title="{xml_text(place.name)}">'
        f"<itemmetadata><qtimetadata>{fields}</qtimetadata></itemmetadata>"
        f"<presentation>{_material(body)}{responses}</presentation><resprocessing><outcomes>"
        '<decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>'
        f"{_condition('<other/>', _show('general_fb'), more=True)}{conditions}</resprocessing>"
        f"{comments}</item>\n"
    )


def _asked(item: Item, place: Place, feedback: dict[str, str]) -> _Asked:
    match item.boxes:
        case []:
            return "essay_question", item.body, _TEXT_RESPONSE.format(""), _condition("<other/>", "")
        case [NumberBox() as box]:
            # Canvas takes every range as fully correct, whatever its score, so no mistake may have one.
            ranges = "".join(
                _full_marks(
                    f'<vargte respident="response1">{box.text(low)}</vargte>'
                    f'<varlte respident="response1">{box.text(high)}</varlte>'
                )
                for low, high in box.accepted
            )
            body = item.filled([blanks.BOX_BELOW]) + blanks.HOW_TO_TYPE
            return "numerical_question", body, _TEXT_RESPONSE.format(' fibtype="Decimal"'), ranges
        case [TextBox() as box]:
            tests = "".join(_equals("response1", xml_text(text)) for text in box.accepted)
            body = item.filled([blanks.BOX_BELOW])
            return "short_answer_question", body, _TEXT_RESPONSE.format(""), _full_marks(tests)
        case [ChoiceBox() as box]:
            labels = _labels("1", map(_material, box.lettered))
            choice = f'<response_lid ident="response1" rcardinality="Single">{labels}</response_lid>'
            key = _full_marks(_equals("response1", _label("1", box.right)))
            comments = _comments("response1", "1", box, feedback)
            return "multiple_choice_question", item.filled([""]), choice, comments + key
    return _several(item, place, feedback)


def _several(item: Item, place: Place, feedback: dict[str, str]) -> _Asked:
    choices = [box for box in item.boxes if isinstance(box, ChoiceBox)]
    comments = ""
    listed: Sequence[Sequence[str]]
    if len(choices) == len(item.boxes):
        # A drop-down holds plain text alone, so the options stand above it.
        menus = [
            f"{_guard(blanks.lettered(box))}<p>Your choice: [{blanks.blank_name(index)}]</p>"
            for index, box in enumerate(choices)
        ]
        kind, body = "multiple_dropdowns_question", item.filled(menus, _guard)
        listed, keys = [LETTERS[: len(box.options)] for box in choices], [box.right for box in choices]
        for index, box in enumerate(choices):
            comments += _comments(f"response_{blanks.blank_name(index)}", str(index + 1), box, feedback)
        blanks.warn_if_unequal(item, place.warn)
    else:
        kind, keys = "fill_in_multiple_blanks_question", [0] * len(item.boxes)
        body, listed = blanks.with_blanks(item, _MOST_SPELLINGS, _guard, place.warn)
    responses, conditions = "", ""
    share = f'<setvar varname="SCORE" action="Add">{100 / len(listed):.2f}</setvar>'
    for index, (texts, key) in enumerate(zip(listed, keys, strict=True)):
        name = blanks.blank_name(index)
        labels = _labels(str(index + 1), map(_plain, texts))
        responses += f'<response_lid ident="response_{name}">{_plain(name)}{labels}</response_lid>'
        conditions += _condition(_equals(f"response_{name}", _label(str(index + 1), key)), share, more=True)
    return kind, body, responses, comments + conditions


def _slips(item: Item) -> str:
    """The only place where Canvas can name a mistake without giving it marks."""
    slips = [
        f"<li>{words(box.label)}, near {box.rounded((low + high) / 2)}: {words(says)}</li>"
        for box in item.boxes
        if isinstance(box, NumberBox)
        for low, high, says in box.mistakes
    ]
    slips += [
        f"<li>{option}<br/>{says}</li>"
        for box in item.boxes
        if isinstance(box, ChoiceBox)
        for index, (option, (_, says)) in enumerate(zip(box.lettered, box.options, strict=True))
        if says and index != box.right
    ]
    return f"<p>Is your answer one of these?</p><ul>{''.join(slips)}</ul>" if slips else ""


def _comments(response: str, blank: str, box: ChoiceBox, feedback: dict[str, str]) -> str:
    said = {_label(blank, index): comment for index, (_, comment) in enumerate(box.options) if comment}
    feedback |= {f"{label}_fb": comment for label, comment in said.items()}
    return "".join(_condition(_equals(response, label), _show(f"{label}_fb"), more=True) for label in said)


def _guard(xhtml: str) -> str:
    return _LOOKS_LIKE_BLANK.sub(f"[{JOINER}", xhtml)


def _label(blank: str, index: int) -> str:
    """Canvas's own are numbers, and unique within a question."""
    return f"{blank}{index:04}"


def _labels(blank: str, materials: Iterable[str]) -> str:
    labels = [
        f'<response_label ident="{_label(blank, index)}">{material}</response_label>'
        for index, material in enumerate(materials)
    ]
    return f"<render_choice>{''.join(labels)}</render_choice>"


def _material(xhtml: str) -> str:
    return f'<material><mattext texttype="text/html">{escape(xhtml, quote=False)}</mattext></material>'


def _plain(text: str) -> str:
    return f'<material><mattext texttype="text/plain">{xml_text(text)}</mattext></material>'


def _equals(response: str, value: str) -> str:
    return f'<varequal respident="{response}">{value}</varequal>'


def _show(feedback: str) -> str:
    return f'<displayfeedback feedbacktype="Response" linkrefid="{feedback}"/>'


def _condition(test: str, result: str, *, more: bool = False) -> str:
    going_on = "Yes" if more else "No"
    return f'<respcondition continue="{going_on}"><conditionvar>{test}</conditionvar>{result}</respcondition>'


def _full_marks(test: str) -> str:
    return _condition(test, '<setvar varname="SCORE" action="Set">100</setvar>')


def _write(heading: Heading, groups: Sequence[Group], folder: Path) -> None:
    """Canvas ignores the quiz's settings unless their folder has the assessment's own name."""
    quiz, pictures = heading.identifier, set()
    with zipfile.ZipFile(folder / PLATFORM.files, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        is_huge = sum(group.bulk for group in groups) > _NEEDS_ZIP64
        with package.open(f"{quiz}/{quiz}.xml", "w", force_zip64=is_huge) as file:
            file.write(
                f'{_XML}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"><assessment '
                f'ident="{quiz}" title="{xml_text(heading.title)}"><section ident="root_section">\n'.encode()
            )
            for number, group in enumerate(groups):
                file.write(
                    f'<section ident="{quiz}_group{number}" title="{xml_text(group.name)}">'
                    "<selection_ordering><selection><selection_number>1</selection_number>"
                    "<selection_extension><points_per_item>"
                    f"{trimmed(group.points, 6)}</points_per_item></selection_extension></selection>"
                    "</selection_ordering>\n".encode()
                )
                file.writelines(text for text, _ in group.entries())
                file.write(b"</section>\n")
            file.write(b"</section></assessment></questestinterop>\n")
        for name, png in (
            picture for group in groups for _, held in group.entries() for picture in held.items()
        ):
            if name not in pictures:
                pictures.add(name)
                package.writestr(f"images/{name}", png, zipfile.ZIP_STORED)
        package.writestr(f"{quiz}/assessment_meta.xml", _settings(heading, groups))
        package.writestr("imsmanifest.xml", _manifest(quiz, sorted(pictures)))


def _settings(heading: Heading, groups: Sequence[Group]) -> str:
    """Shown as correct answers, a blank's every spelling would fill the page. The solution has the key."""
    return (
        f'{_XML}<quiz xmlns="http://canvas.instructure.com/xsd/cccv1p0" identifier="{heading.identifier}">'
        f"<title>{xml_text(heading.title)}</title>"
        f"<description>{escape(paragraphs_xhtml(heading.instructions))}</description>"
        f"<quiz_type>assignment</quiz_type>"
        f"<points_possible>{trimmed(sum(group.points for group in groups), 6)}</points_possible>"
        "<allowed_attempts>1</allowed_attempts><scoring_policy>keep_highest</scoring_policy>"
        "<shuffle_answers>false</shuffle_answers><show_correct_answers>false</show_correct_answers></quiz>\n"
    )


def _manifest(quiz: str, pictures: Sequence[str]) -> str:
    images = "".join(
        f'<resource identifier="{quiz}_{name}" type="webcontent" href="images/{name}">'
        f'<file href="images/{name}"/></resource>'
        for name in pictures
    )
    return (
        f'{_XML}<manifest identifier="{quiz}_manifest" '
        'xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">'
        "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>"
        f'<organizations/><resources><resource identifier="{quiz}" type="imsqti_xmlv1p2">'
        f'<file href="{quiz}/{quiz}.xml"/>'
        f'<dependency identifierref="{quiz}_meta"/></resource><resource identifier="{quiz}_meta" '
        f'type="associatedcontent/imscc_xmlv1p1/learning-application-resource" '
        f'href="{quiz}/assessment_meta.xml">'
        f'<file href="{quiz}/assessment_meta.xml"/></resource>{images}</resources></manifest>\n'
    )


PLATFORM = Platform(
    Dialect(
        has_tex=True,
        table_attributes=' border="1" cellpadding="6" style="border-collapse:collapse"',
        pictures="%24IMS-CC-FILEBASE%24/images/",
    ),
    _entry,
    _write,
    files="canvas.zip",
    how_to_import=(
        'To import: in the course\'s Settings choose Import Course Content, "QTI .zip file", and canvas.zip. '
        "The quiz arrives unpublished. Its comments hold the solutions, so set when students may see results."
    ),
    cannot=(
        "Canvas gives no credit for following through from an earlier slip, and does not mark written "
        "answers: each is an essay, with the rubric and a model answer as its comment. In a question with "
        "several answers, a number must be rounded as asked."
    ),
    carries_points=True,
    variants_in_a_run=40,
)
