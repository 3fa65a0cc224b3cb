import json
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.exchange.rosters import read_roster

SAMPLES = Path(__file__).parents[1] / "data" / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


def roster(tmp_path, text):
    (tmp_path / "class.csv").write_text(text, "utf-8")
    return read_roster(tmp_path / "class.csv")


@pytest.mark.parametrize("name", EXPECTED)
def test_each_platforms_export_is_read_with_no_options(name):
    students = read_roster(SAMPLES / name)
    assert [{"id": one.id, "name": one.name, "email": one.email} for one in students] == EXPECTED[name]


def test_every_identity_column_is_kept():
    identities = read_roster(SAMPLES / "blackboard.xls")[0].identities
    assert identities == {
        "Username": "zabellard",
        "Student ID": "00412907",
        "First name": "Zoë",
        "Last name": "Abellard",
    }


@pytest.mark.parametrize(
    "text",
    [
        "PSY 201\n\nSurname;Forename;Student No.\nLee;Ana;007\n",
        'Name,Student number\n"Lee, Ana",\'007\n',
        'ID,Name,Surname\n"=""007""",Ana,Lee\n---,,\nTotal,1,\n',
        "Username,Student ID,First Name,Last Name\nal,007,Ana,Lee\nbo_previewuser,,Bo,Ray\n",
        "ID,Student ID No.,Name\n1,007,Ana Lee\n",
        "Student ID (old),Student ID,Name\n1,007,Ana Lee\n",
        'Student,ID,Section\n    Points Possible,,\n"Lee, Ana",007,A\n"Student, Test",6,A\n',
        "Student,Student #\nAna Lee,007\n",
        "No.,Student ID (3 digits),First name(s),Surname\n1,007,Ana,Lee\n",
        "Vorname,Nachname,ID-Nummer,Institution,Abteilung,E-Mail-Adresse\nAna,Lee,007,,,a@example.edu\n",
        "Prénom,Nom de famille,Numéro d’identification,Adresse de courriel\nAna,Lee,007,a@example.edu\n",
        "Nombre,Apellido(s),Número de ID,Dirección de correo\nAna,Lee,007,a@example.edu\n",
        "Nome,Sobrenome,Número de identificação,Endereço de e-mail\nAna,Lee,007,a@example.edu\n",
        "Nome,Cognome,Codice identificativo,Indirizzo email\nAna,Lee,007,a@example.edu\n",
        "Voornaam,Achternaam,ID-nummer,E-mailadres\nAna,Lee,007,a@example.edu\n",
        "Имя,Фамилия,Индивидуальный номер,Адрес электронной почты\nAna,Lee,007,a@example.edu\n",
    ],
)
def test_a_list_kept_by_hand_is_read(tmp_path, text):
    assert [(one.id, one.name) for one in roster(tmp_path, text)] == [("007", "Ana Lee")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name\nAna Lee\n", "no column of student ids"),
        ("id,name\n1,Ana\n,Bo\n1,Cy\n", r'row 3: "Bo" has no id.*\n.*row 4: .* also in row 2'),
        ("id,name\n2.02601E+11,Ana\n", "row 2: a spreadsheet has shortened"),
        ("id,name\n", "no students"),
    ],
)
def test_a_list_that_cannot_tell_students_apart_is_refused(tmp_path, text, cause):
    with pytest.raises(QuizgenError, match=cause):
        roster(tmp_path, text)


def test_an_address_pasted_from_a_mail_program_is_read(tmp_path):
    (student,) = roster(
        tmp_path, "Name,Uni email (main),Uni email (other)\nAna,Ana <a@example.edu>,b@example.edu\n"
    )
    assert (student.id, student.email) == ("a@example.edu", "a@example.edu")
