import os

import pytest
from packs import imported

from .games import GAMES
from .host import play

FIRST_SEED = int(os.environ.get("FIRST_SEED", "0"))
FIGHTS = int(os.environ.get("FIGHTS", "2"))
ROUNDS = int(os.environ.get("ROUNDS", "3"))


@pytest.fixture(scope="package", params=GAMES)
def fights(request):
    with imported(request.param) as rules:
        yield [play(rules, GAMES[request.param], FIRST_SEED + number, ROUNDS) for number in range(FIGHTS)]
