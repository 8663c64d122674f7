from tests.school.projector.conftest import room  # noqa: F401
