"""A QTI 2.1 package: a file for each item, and a test whose sections each draw one."""

import re
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase as LETTERS

from quizgen.exchange.platforms.blanks import HOW_TO_TYPE
from quizgen.exchange.platforms.boxes import Box, ChoiceBox, NumberBox, TextBox
from quizgen.exchange.platforms.items import Item
from quizgen.exchange.platforms.writers import Group, Heading, Place, Platform
from quizgen.exchange.platforms.xhtml import Dialect, paragraphs_xhtml, words, xml_text
from quizgen.figures import trimmed

_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_NAMESPACE = 'xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1"'
_IDENTIFIER = re.compile(rb'<assessmentItem identifier="(\w+)"')
_FEEDBACK = '<outcomeDeclaration identifier="FEEDBACK" cardinality="multiple" baseType="identifier"/>'


def _entry(item: Item, place: Place) -> str:
    named = [(f"RESPONSE{number}", box) for number, box in enumerate(item.boxes, 1)]
    declarations = "".join([_declaration(name, box) for name, box in named])
    body = item.filled([_interaction(name, box) for name, box in named])
    if any(isinstance(box, NumberBox) for box in item.boxes):
        body += HOW_TO_TYPE
    # An item may be marked more than once.
    rules = f'<setOutcomeValue identifier="SCORE">{_float("0")}</setOutcomeValue>'
    if item.essay:
        declarations = '<responseDeclaration identifier="RESPONSE" cardinality="single" baseType="string"/>'
        body += (
            f'<extendedTextInteraction responseIdentifier="RESPONSE" expectedLines="{item.lines}">'
            f'</extendedTextInteraction><rubricBlock view="scorer">{item.for_marker}</rubricBlock>'
        )
        rules = ""
    feedback: dict[str, str] = {}
    rules += (
        f'<setOutcomeValue identifier="FEEDBACK"><multiple>{_name("SOLUTION")}</multiple></setOutcomeValue>'
    )
    rules += "".join([_condition(name, box, feedback) for name, box in named])
    modal = "".join(
        f'<modalFeedback outcomeIdentifier="FEEDBACK" identifier="{name}" showHide="show">'
        f"{text}</modalFeedback>"
        for name, text in (feedback | {"SOLUTION": item.solution}).items()
    )
    return (
        f'{_XML}<assessmentItem identifier="{place.identifier}" {_NAMESPACE} title="{xml_text(item.title)}" '
        f'label="{xml_text(place.name[-250:])}" adaptive="false" timeDependent="false">{declarations}'
        f"{_outcomes(item.points)}{_FEEDBACK}<itemBody>{body}</itemBody>"
        f"<responseProcessing>{rules}</responseProcessing>{modal}</assessmentItem>\n"
    )


def _outcomes(points: float) -> str:
    most = trimmed(points, 9)
    return "".join(
        f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="float"{limit}>'
        f"<defaultValue><value>{value}</value></defaultValue></outcomeDeclaration>"
        for name, value, limit in (("SCORE", "0", f' normalMaximum="{most}"'), ("MAXSCORE", most, ""))
    )


def _declaration(name: str, box: Box) -> str:
    if isinstance(box, NumberBox):
        kind, key = "float", box.rounded(box.key)
    elif isinstance(box, TextBox):
        kind, key = "string", xml_text(box.accepted[0])
    else:
        kind, key = "identifier", f"{name}_{LETTERS[box.right]}"
    return (
        f'<responseDeclaration identifier="{name}" cardinality="single" baseType="{kind}">'
        f"<correctResponse><value>{key}</value></correctResponse></responseDeclaration>"
    )


def _interaction(name: str, box: Box) -> str:
    if not isinstance(box, ChoiceBox):
        length = 8 if isinstance(box, NumberBox) else 24
        return (
            f'<textEntryInteraction responseIdentifier="{name}" expectedLength="{length}">'
            "</textEntryInteraction>"
        )
    options = "".join(
        f'<simpleChoice identifier="{name}_{letter}">{option}</simpleChoice>'
        for letter, option in zip(LETTERS, box.lettered, strict=False)
    )
    return (
        f'<choiceInteraction responseIdentifier="{name}" shuffle="false" maxChoices="1">'
        f"{options}</choiceInteraction>"
    )


def _condition(name: str, box: Box, feedback: dict[str, str]) -> str:
    """The first test that holds decides."""
    right, *wrong = _tests(f'<variable identifier="{name}"/>', name, box)
    branches = [
        f'<responseIf>{right[0]}<setOutcomeValue identifier="SCORE"><sum><variable identifier="SCORE"/>'
        f"{_float(trimmed(box.points, 9))}</sum></setOutcomeValue></responseIf>"
    ]
    for number, (test, says) in enumerate(wrong, 1):
        feedback[f"{name}_SLIP{number}"] = f"<p>{says}</p>"
        branches.append(
            f'<responseElseIf>{test}<setOutcomeValue identifier="FEEDBACK"><multiple><variable '
            f'identifier="FEEDBACK"/>{_name(f"{name}_SLIP{number}")}</multiple></setOutcomeValue></responseElseIf>'
        )
    return f"<responseCondition>{''.join(branches)}</responseCondition>"


def _tests(given: str, name: str, box: Box) -> Iterator[tuple[str, str]]:
    """The test for full marks; and then each mistake's, with its feedback."""
    if isinstance(box, NumberBox):
        yield _any([_within(given, box, *span) for span in box.accepted]), ""
        for low, high, says in box.mistakes:
            yield _within(given, box, low, high), f"{words(box.label)}: {words(says)}"
    elif isinstance(box, TextBox):
        texts = (f'<baseValue baseType="string">{xml_text(text)}</baseValue>' for text in box.accepted)
        yield _any([f'<stringMatch caseSensitive="false">{given}{text}</stringMatch>' for text in texts]), ""
    else:
        yield f'<match>{given}<correct identifier="{name}"/></match>', ""
        for letter, (_, says) in zip(LETTERS, box.options, strict=False):
            if says:
                yield f"<match>{given}{_name(f'{name}_{letter}')}</match>", says


def _within(given: str, box: NumberBox, low: float, high: float) -> str:
    return f"<and><gte>{given}{_float(box.text(low))}</gte><lte>{given}{_float(box.text(high))}</lte></and>"


def _any(tests: Sequence[str]) -> str:
    return tests[0] if len(tests) == 1 else f"<or>{''.join(tests)}</or>"


def _float(value: str) -> str:
    return f'<baseValue baseType="float">{value}</baseValue>'


def _name(identifier: str) -> str:
    return f'<baseValue baseType="identifier">{identifier}</baseValue>'


def _write(heading: Heading, groups: Sequence[Group], folder: Path) -> None:
    sections, resources, needs = [], [], []
    pictures: set[str] = set()
    with zipfile.ZipFile(folder / PLATFORM.files, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for number, group in enumerate(groups, 1):
            sections.append(
                f'<assessmentSection identifier="section{number}" title="Question {number}" visible="true">'
                '<selection select="1"/>'
            )
            if number == 1 and heading.instructions:
                sections.append(
                    f'<rubricBlock view="candidate">{paragraphs_xhtml(heading.instructions)}</rubricBlock>'
                )
            for text, held in group.entries():
                name = _IDENTIFIER.findall(text, 0, 200)[0].decode()
                package.writestr(f"{name}.xml", text)
                sections.append(f'<assessmentItemRef identifier="{name}" href="{name}.xml"/>')
                resources.append(_resource(name, "imsqti_item_xmlv2p1", f"{name}.xml", list(held)))
                needs.append(name)
                for picture in sorted(held.keys() - pictures):
                    pictures.add(picture)
                    package.writestr(picture, held[picture], zipfile.ZIP_STORED)
                    resources.append(_resource(picture, "webcontent", picture, []))
            sections.append("</assessmentSection>")
        package.writestr(
            "test.xml",
            f'{_XML}<assessmentTest {_NAMESPACE} identifier="{heading.identifier}" '
            f'title="{xml_text(heading.title)}">{_outcomes(sum(group.points for group in groups))}'
            '<testPart identifier="part1" navigationMode="nonlinear" submissionMode="individual">'
            f'{"".join(sections)}</testPart><outcomeProcessing><setOutcomeValue identifier="SCORE"><sum>'
            '<testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue></outcomeProcessing>'
            "</assessmentTest>\n",
        )
        test = _resource(heading.identifier, "imsqti_test_xmlv2p1", "test.xml", needs)
        package.writestr(
            "imsmanifest.xml",
            f'{_XML}<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" '
            f'identifier="{heading.identifier}_manifest"><metadata><schema>QTIv2.1 Package</schema>'
            "<schemaversion>1.0.0</schemaversion></metadata><organizations/>"
            f"<resources>{test}{''.join(resources)}</resources></manifest>\n",
        )


def _resource(name: str, kind: str, path: str, needs: Sequence[str]) -> str:
    dependencies = "".join([f'<dependency identifierref="{other}"/>' for other in needs])
    return (
        f'<resource identifier="{name}" type="{kind}" href="{path}">'
        f'<file href="{path}"/>{dependencies}</resource>'
    )


PLATFORM = Platform(
    Dialect(has_tex=False, table_attributes="", pictures=""),
    _entry,
    _write,
    files="qti21.zip",
    how_to_import=(
        "To import: give qti21.zip to the platform as a QTI 2.1 test package. Try the quiz yourself first, "
        "as some platforms drop the ranges or the draw. Canvas and Blackboard have formats of their own."
    ),
    cannot=(
        "The package gives no credit for following through from an earlier slip, and does not mark written "
        "answers: each is an essay, with the rubric and a model answer for the marker."
    ),
    carries_points=True,
)
