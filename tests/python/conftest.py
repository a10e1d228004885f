import pytest


@pytest.fixture(scope="session")
def italian():
    import rimando

    return rimando.load("it-fast")
