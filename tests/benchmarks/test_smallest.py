"""Every benchmark still runs, at its smallest size. Their figures are not judged here."""

import os
import pkgutil
import re
import subprocess
import sys

import pytest

import benchmarks
from benchmarks.against_release import RELEASE
from benchmarks.pictures import POLYNOMIAL_RELEASE
from tests.browser.window import CHROMIUM
from tests.support.shared import ROOT, SHARED

pytestmark = [pytest.mark.benchmarks, pytest.mark.long]

NAMES = [each.name for each in pkgutil.iter_modules(benchmarks.__path__) if not each.ispkg]
# What a benchmark does only when asked. Those that would rewrite a file must not, at this size.
OTHER_MODES = [
    "medals set",
    "community 1 boards",
    "squares cpu",
    "squares gain",
    "first_games rules",
]
COMMITS = {"against_release": [RELEASE], "pictures": [RELEASE, POLYNOMIAL_RELEASE]}
BOOK = SHARED / "reference" / "acf-games.pdn"


def needs(name):
    """The further arguments that it needs. Skips the test if something is not to be had."""
    if name == "against_openspiel":
        pytest.importorskip("open_spiel", reason="needs OpenSpiel: pip install '.[benchmarks]'")
    if name == "class_page" and not CHROMIUM:
        pytest.skip("needs `chromium` on the PATH")
    for commit in COMMITS.get(name, ()):
        found = subprocess.run(["git", "cat-file", "-e", commit], cwd=ROOT, capture_output=True)
        if found.returncode:
            pytest.skip(f"needs commit {commit}, which this checkout lacks")
    if name == "signature":
        if not BOOK.exists():
            pytest.skip("needs ../shared's book games, which are not part of this repository")
        return [BOOK, "--ship"]
    return []


def source_files():
    files = (path for each in ("bot", "engine", "storage") for path in (ROOT / each).rglob("*.*"))
    return {path: path.stat().st_mtime_ns for path in files if "__pycache__" not in path.parts}


@pytest.mark.parametrize("line", NAMES + OTHER_MODES)
def test_it_prints_figures_and_leaves_the_developers_files_alone(line, tmp_path):
    (config := tmp_path / "config.toml").write_text("Reading this would fail.")
    name, *arguments = line.split()
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments, *needs(name), "--size", "0"]
    before, environment = source_files(), os.environ | {"PYTHONPATH": str(ROOT)}

    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=900)

    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in run.stderr
    assert re.search(r"\d", run.stdout)
    assert source_files() == before
    # MATCHBOX_DATABASE names a file here, and this is the folder that it ran in.
    assert [*tmp_path.glob("*.*")] == [config]
