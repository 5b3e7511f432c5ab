import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.support.books import BASE_URL, SmallBook
from texas42.press import paths
from texas42.press.blocks.exercises.problem import Problem
from texas42.press.blocks.exercises.puzzle import Puzzle
from texas42.press.builder import builder
from texas42.press.content.reading import read_book
from texas42.press.edition import check_book
from texas42.press.mistakes import Mistakes

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The whole book, built once, by whichever process first needs it. No test may change it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    folder = shared / "host" / "42"
    with FileLock(shared / "host.lock"):
        if not folder.exists():
            builder(folder, base_url=BASE_URL).run()
    return folder


@pytest.fixture(scope="session")
def edition():
    return check_book(read_book(paths.CONTENT, Mistakes()), "", Mistakes())


@pytest.fixture(scope="session")
def puzzles(edition):
    return edition.documents["puzzles.html"].find(Puzzle)


@pytest.fixture(scope="session")
def problems(edition):
    return edition.documents["puzzles.html"].find(Problem)


@pytest.fixture
def book(tmp_path):
    return SmallBook(tmp_path / "club content")
