import pytest
from support.debates import Make


@pytest.fixture(scope="session")
def make():
    return Make()
