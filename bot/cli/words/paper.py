"""What `matchbox paper` says."""

from pathlib import Path


def not_pdf(file: Path) -> str:
    return f"The sheets are a PDF, so {file} needs a name that ends in .pdf."


def written(file: Path, with_key: bool) -> str:
    if with_key:
        return f"Wrote {file}. Print it on one side: its last page has the worksheet's answers."
    return f"Wrote {file}, without the worksheet's answers."
