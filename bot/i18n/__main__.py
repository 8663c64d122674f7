"""`make translations`: brings the template and the catalogues up to date, and checks them.

Each argument is the code of a language to start a catalogue for.
"""

import sys
from io import BytesIO
from pathlib import Path

from babel import localedata
from babel.messages import Catalog, pofile

from bot.i18n import checks, extraction
from bot.i18n.languages import FOLDER

TEMPLATE = FOLDER / "matchbox.pot"
# Without Babel's dates and placeholder names, so that a file changes only when its words do.
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def written(catalogue: Catalog) -> bytes:
    body = BytesIO()
    pofile.write_po(body, catalogue, width=100, omit_header=True, ignore_obsolete=True)
    headers = [
        f'"{name}: {value}\\n"' for name, value in catalogue.mime_headers if name in _HEADERS
    ]
    comment = [catalogue.header_comment] if catalogue.locale else []
    head = "\n".join([*comment, 'msgid ""', 'msgstr ""', *headers, "", ""])
    return head.encode() + body.getvalue().rstrip() + b"\n"


def main(new_languages: list[str]) -> int:
    if unknown := [code for code in new_languages if not localedata.exists(code)]:
        print(f"{unknown[0]} is no language's code. They look like fr or pt_BR.")
        return 1
    template = extraction.template()
    TEMPLATE.write_bytes(written(template))
    catalogues = {code: Catalog(code, header_comment="# Matchbox") for code in new_languages}
    catalogues |= {path.stem: read(path) for path in sorted(FOLDER.glob("*.po"))}
    all_faults = []
    for code, catalogue in catalogues.items():
        catalogue.update(template, no_fuzzy_matching=True)
        (FOLDER / f"{code}.po").write_bytes(written(catalogue))
        done = sum(checks.is_translated(message) for message in catalogue if message.id)
        print(f"{code}: {done}/{len(template)}")
        all_faults += [f"{code}: {fault}" for fault in checks.faults(catalogue)]
    print(*all_faults, sep="\n", end="\n" if all_faults else "")
    return 1 if all_faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
