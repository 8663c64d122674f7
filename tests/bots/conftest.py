from tests.support.worlds import world as world
