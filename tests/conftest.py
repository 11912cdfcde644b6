import pytest

from tests.support import Site


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("served")) as site:
        site.serve()
        yield site


@pytest.fixture
def server(running):
    """`steward serve`, with the demo data as new."""
    running.assistant.reset_demo()
    return running


@pytest.fixture
def site(tmp_path):
    """A scratch database on which a test starts its own processes."""
    with Site(tmp_path) as site:
        yield site
