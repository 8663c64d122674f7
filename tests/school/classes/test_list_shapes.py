"""A class list gives the same students however it was saved or pasted."""

import random

import pytest

from bot.school.classes.rules.class_list import read, unmatched

PEOPLE = [
    ("Ann", "Lee"),
    ("José", "O'Hara"),
    ("Mary Jo", "van Dijk"),
    ("Иван", "Петров"),
    ("Bo", "Li"),
]
NAMES = [f"{first} {last}" for first, last in PEOPLE]
TITLES = ["", "Class 7B\n", "Year 9 Computing\nTeacher: Ms Ray\n\n", "\ufeff", "Students\n"]


def table(header, row, end="\n"):
    rows = [row.format(f=f, l=last, n=n) for n, (f, last) in enumerate(PEOPLE, 1)]
    return end.join(filter(None, [header, *rows]))


def names(text):
    return [list(each.names) for each in read(text)]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("separator", ["\t", ",", ";", " | "])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{f} {l}"),
        ("Name", "{f} {l}"),
        ("", "{n}/{f} {l}"),
        ("", "S100{n}/{f} {l}/s{n}@school.example/7B"),
        ("No./Student name/Email", "{n}/{f} {l}/s{n}@school.example"),
        ("First name/Last name", "{f}/{l}"),
        ("SURNAME/Forename/Gender/Tutor", "{l}/{f}/F/Ms Ray"),
        ("Student/last_name/first_name", "100{n}/{l}/{f}"),
        ("Nom/Prénom", "{l}/{f}"),
        ("Name/Vorname", "{l}/{f}"),
        ("Nombre/Apellidos", "{f}/{l}"),
        ("Фамилия/Имя", "{l}/{f}"),
        ("Role/Parent name/Name", "Student/Pat Doe{n}/{f} {l}"),
        ("Id/Name", '{n}/"{l}, {f}"'),
        ("", "/{f} {l}//"),
        ("", "{f} {l}/Student"),
        ("Rhif/Enw", "{n}/{f} {l}"),
    ],
)
def test_every_table_gives_the_same_students(title, separator, header, row):
    assert names(title + table(header, row).replace("/", separator)) == [NAMES]


@pytest.mark.parametrize(
    "text",
    [
        table("", "{l}, {f}"),
        table("Name", "{l}, {f}"),
        table("Class 7B", "{n}. {l}, {f}"),
        table("", '"{l}, {f}"'),
        table("", "{n}) {f} {l}"),
        table("", "{n} {f} {l}"),
        table("", "• {f}\xa0 {l} "),
        table("", "{f} {l} (2027{n})"),
        table("", "“{f} {l}”"),
        table("", "{f} {l},"),
        table("Name", "{f} {l}", "\r\n\r\n"),
        table("Name", "{f} {l}", "\r"),
        table("sep=;\nName;Mark", "{f} {l};1,5", "\n;\n"),
        table("", "{f} {l}") + "\nTotal: 5",
        table("Name\tMark", "{f} {l}\t1") + "\nTotal\t5",
        table("", "{f} {l}", ", "),
        "Class 7B\nStudents:\n" + table("", "{f} {l}", ", "),
        table("", "{f} {l}", "\t"),
        table("", "{l}, {f}", "; "),
        table("", "{f} {l} <s{n}@school.example>", "; "),
        '"' + table("", "{f} {l}"),
        table("", "{f} {l}").replace("Ann Lee", "Lee, Ann").replace("é", "e\u0301"),
    ],
)
def test_every_way_of_typing_gives_the_same_students(text):
    assert names(text) == [NAMES]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("姓\t名\n王\t伟\n李\t娜", ["王伟", "李娜"]),
        ("王伟、李娜、张敏", ["王伟", "李娜", "张敏"]),
        ("الاسم\nمحمد علي\nسارة حسن", ["محمد علي", "سارة حسن"]),
        ("Ann\nBob\nSam 2\nAnn", ["Ann", "Bob", "Sam 2", "Ann"]),
        ("Student 1\nStudent 2", ["Student 1", "Student 2"]),
        ("Ann Lee", ["Ann Lee"]),
        ("Name\nKing, Martin, Jr.", ["Martin King Jr."]),
        ("Name\tSurname\nAnn Lee\tLee\nBo Li\tLi", ["Ann Lee", "Bo Li"]),
        ("Ann Lee\nJo Form\nBo Li\nKim Maths", ["Ann Lee", "Jo Form", "Bo Li", "Kim Maths"]),
    ],
)
def test_names_stay_as_they_are(text, wanted):
    assert names(text) == [wanted]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Ann\tLee\nBo\tLi", [["Ann Lee", "Bo Li"], ["Lee Ann", "Li Bo"]]),
        ("Owls\nAnn\t1\nBo\t2", [["Ann", "Bo"], ["Owls", "Ann", "Bo"]]),
        ("Lee, Ann", [["Ann Lee"], ["Lee", "Ann"]]),
        ("Owls\n\nAnn\nBo", [["Ann", "Bo"], ["Owls", "Ann", "Bo"]]),
    ],
)
def test_an_ambiguous_list_has_each_reading(text, wanted):
    assert names(text) == wanted


def test_lines_that_give_no_name_are_reported():
    [reading] = read("Class 7B\nName,Email\nAnn Lee,a@b.example\n,c@d.example")
    assert reading.left_out == ["Class 7B", "Name, Email", "c@d.example"]


@pytest.mark.parametrize(
    "text",
    ["", " \n\t", "1\n2", "a@b.example\nc@d.example", "Name", "id,first name,last name,email"],
)
def test_a_list_with_no_names_has_no_reading(text):
    assert read(text) == []


def test_a_name_is_new_only_as_often_as_it_is_missing():
    listed, present = (
        ["Ann Lee", "Ann Lee", "José Ray", "王伟", "Bo"],
        ["lee ann", "Jose Ray", "王 伟"],
    )
    assert unmatched(listed, present) == [False, True, False, False, True]


def test_any_text_is_read_without_error():
    rng, pieces = random.Random(1), [*'\t\n\r,;|" :@1\0', "Ann", "Name", "Surname", "王", "Jr"]
    for _ in range(500):
        for reading in read("".join(rng.choices(pieces, k=rng.randrange(25)))):
            assert all(name.strip() and "\n" not in name for name in reading.names)
