import pytest
from hypothesis import HealthCheck, settings

from tests.support.books import BASE_URL, SmallBook
from texas42.press.builder import builder

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The whole book, built once."""
    folder = tmp_path_factory.mktemp("host") / "42"
    builder(folder, base_url=BASE_URL).run()
    return folder


@pytest.fixture
def book(tmp_path):
    return SmallBook(tmp_path / "club content")
