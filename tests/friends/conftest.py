from tests.school.conftest import _quick_noticeboard as _quick_noticeboard
from tests.school.conftest import school as school
