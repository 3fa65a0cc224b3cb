"""What class lists call their columns. Moodle's follow the language of whoever exports them."""

# Each kind of id, under its English name, with its other headings. A student's id is the first that is
# filled in. Canvas's "ID" is its own number, so comes late.
IDS: dict[str, tuple[str, ...]] = {
    "SIS User ID": (),
    "SIS Login ID": (),
    "OrgDefinedId": (),
    "Student ID": (
        *(
            "Student number",
            "Student no",
            "Student ID number",
            "Student num",
            "Student nr",
        ),
        *(
            "Student ID no",
            "Student code",
            "Student ref",
            "Student reference",
            "Stu ID",
            "University ID",
            "University number",
        ),
        *("Matriculation number", "Matric number", "Matric no", "Matric", "Registration number", "Reg no"),
        *("Reg number", "Enrolment number", "Enrollment number", "Candidate number", "Candidate no"),
        *("Candidate ID", "Exam number", "Roll number", "Roll no", "SID", "Matrikelnummer", "Matrikelnr"),
        *("Studentnummer", "Numéro d'étudiant", "Numéro étudiant", "N° étudiant", "Matricule", "Matricola"),
    ),
    "ID number": (
        *(
            "ID no",
            "ID-Nummer",
            "Numéro d'identification",
            "Número de ID",
            "Número ID",
            "Nombre d'identificació",
        ),
        *("Número de identificación", "Número de identificação", "Codice identificativo", "Numer ID"),
        *("Tunnistenumero", "Kimlik numarası", "Индивидуальный номер", "IDナンバー", "学号"),
    ),
    "ID": ("User ID",),
    "Username": (
        *("Login", "Login ID", "NetID", "Anmeldename", "Benutzername", "Nom d'utilisateur", "Gebruikersnaam"),
        *("Nombre de usuario", "Nome de utilizador", "Identificação de usuário", "Användarnamn"),
    ),
}
EMAILS = (
    *("Email", "Email address", "Student email", "Student email address", "University email", "Mail"),
    *(
        "University email address",
        "College email",
        "School email",
        "Email ID",
        "E-Mail-Adresse",
        "E-mailadres",
    ),
    *("Adresse de courriel", "Courriel", "Adresse e-mail", "Dirección de correo", "Correo electrónico"),
    *("Dirección Email", "Endereço de email", "Indirizzo email", "Adreça electrònica", "E-postadress"),
    *("E-postadresse", "Sähköpostiosoite", "Adres e-mail", "E-posta adresi", "Адрес электронной почты"),
    *("メールアドレス", "电子邮件地址"),
    *(
        f"{whose} email{ending}"
        for whose in ("Student's", "Uni", "Campus", "Institutional", "Primary", "Preferred", "Contact")
        for ending in ("", " address")
    ),
)
CANVAS_ONLY = ("Integration ID", "Root Account", "Section")
FULL_NAMES = (
    *("Name", "Full name", "Student name", "Student", "Candidate name", "Candidate", "Name of student"),
    *("Surname, Forename", "Last name, First name", "Last, First", "First name / Last name", "Naam"),
    *("Vollständiger Name", "Nom complet", "Nombre completo", "Nome completo"),
)
FIRST_NAMES = (
    *("First name", "First names", "First", "Given name", "Given names", "Forename", "Forenames", "Vorname"),
    *("Prénom", "Nombre", "Voornaam", "Nome", "Förnamn", "Fornavn", "Etunimi", "Imię", "Имя", "名"),
)
LAST_NAMES = (
    *("Last name", "Last", "Surname", "Family name", "Nachname", "Nom de famille", "Nom", "Apellido(s)"),
    *("Apellido", "Achternaam", "Sobrenome", "Apelido", "Cognome", "Efternamn", "Efternavn", "Etternavn"),
    *("Sukunimi", "Nazwisko", "Фамилия", "姓"),
)
