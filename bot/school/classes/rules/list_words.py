"""The words by which a class list's headings and titles are told from names."""

from enum import Enum, auto

from engine.keyboards import name_key


class Heading(Enum):
    FIRST = auto()
    LAST = auto()
    WHOLE = auto()
    # The whole name, unless another column holds one part: then it is the other part.
    NAME = auto()


# Not translated: a list may be in any language, whoever uploads it.
_HEADINGS = {
    Heading.FIRST: """first, first name, first names, forename, forenames, given, given name,
    given names, christian name, fname, prénom, prénoms, vorname, vornamen, voornaam, roepnaam,
    imię, förnamn, fornavn, etunimi, keresztnév, jméno, prenume, adı, ad, имя, ім'я, όνομα,
    الاسم الأول, שם פרטי, 名, tên, nama depan, primeiro nome""",
    Heading.LAST: """last, last name, surname, surnames, family, family name, lname, second name,
    nom de famille, nachname, familienname, achternaam, apellido, apellidos, cognome, sobrenome,
    apelido, nazwisko, efternamn, etternavn, efternavn, sukunimi, vezetéknév, příjmení, soyadı,
    soyad, фамилия, прізвище, επώνυμο, اسم العائلة, اللقب, שם משפחה, 姓, 성, họ, nama belakang""",
    Heading.WHOLE: """full name, display name, last first, first last, last name first name,
    first name last name, surname forename, name surname, name and surname, first and last name,
    nom prénom, nom et prénom, nom complet, name vorname, nombre completo, nombre y apellidos,
    apellidos y nombre, nome completo, cognome e nome, imię i nazwisko, adı soyadı, ad soyad, фио,
    фамилия имя, піб, ονοματεπώνυμο, الاسم الكامل, اسم الطالب, שם מלא, 姓名, 学生姓名, 氏名, 성명,
    họ và tên, họ tên, nama lengkap""",
    Heading.NAME: """name, names, student, students, pupil, pupils, learner, learners, child, nom,
    noms, élève, élèves, schüler, schülerin, naam, leerling, nombre, nombres, alumno, alumnos,
    estudiante, nome, aluno, alunno, uczeń, namn, navn, nimi, név, nume, elev, ученик, учень,
    الاسم, שם, نام, नाम, ชื่อ, 名前, 名字, 学生, 이름, nama""",
}
_BY_KEY = {
    name_key(each).replace(" ", ""): heading
    for heading, words in _HEADINGS.items()
    for each in words.split(",")
}
# As in "Student's legal first name" and "Nom de l'élève".
_FILLERS = {"student", "students", "pupil", "pupils", "legal", "of", "s", "de", "del", "leleve"}
# Not translated: as above.
_TITLES = set(
    name_key(
        """class classes list roster register year grade period group form term semester school
        teacher students pupils total exported printed room maths mathematics science computing
        classe liste klasse klassenliste schule clase lista curso turma klas klasa класс список"""
    ).split()
)
_TITLES_UNSPACED = ("名单", "名單", "名簿", "年级", "명단", "학년")


def heading_of(cell: str) -> Heading | None:
    words = name_key("".join(" " if each in "_:*()/" else each for each in cell)).split()
    plain = [each for each in words if each not in _FILLERS]
    return _BY_KEY.get("".join(words)) or _BY_KEY.get("".join(plain))


def has_title_word(cell: str) -> bool:
    return bool(_TITLES & set(name_key(cell).split())) or any(w in cell for w in _TITLES_UNSPACED)
