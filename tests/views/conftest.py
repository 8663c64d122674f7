from tests.support.worlds import world as world
from tests.views.proofs import proofs as proofs
