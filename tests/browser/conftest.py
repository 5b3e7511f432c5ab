import pytest
from playwright.sync_api import expect, sync_playwright

from dev import chromium
from dev.modules import exposed
from tests.support.host import Host
from tests.support.taps import PATIENCE_SECONDS
from texas42.press import paths

expect.set_options(timeout=1000 * PATIENCE_SECONDS)

WITHOUT_A_PAGE = (
    "play/match",
    "play/daily",
    "record/journal",
    "record/trends",
    "record/progress-file",
    "odds/question",
    "odds/reckoning",
    "score/night",
    "score/migration",
    "train/level",
    "train/plan",
    "train/trainer",
    "train/training",
    "exercises/model",
    "exercises/drills/progress",
    "exercises/drills/questions",
    "exercises/drills/random-positions",
)
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def phone(browser):
    """Makes phone-sized pages, and fails the test if a script on one of them throws."""
    contexts, errors = [], []

    def new_page(**options):
        contexts.append(browser.new_context(**PHONE | options))
        contexts[-1].set_default_timeout(1000 * PATIENCE_SECONDS)
        contexts[-1].on("weberror", lambda thrown: errors.append(thrown.error))  # in any later tab too
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit(phone, site):
    """Opens a page from disk, as a double click does, with the same first deal and drill every time."""

    def open_page(address, before="", **options):
        page = phone(**options)
        page.context.add_init_script(f"Math.random = () => 0.25; {before}")  # in any later tab too
        page.goto(f"{site.as_uri()}/{address}")
        return page

    return open_page


@pytest.fixture(scope="session")
def modules(browser):
    """A blank page in which all that the rules, the player and the drills export is a global. Tests share it."""
    scripts, page = paths.SCRIPTS, browser.new_page()
    files = [path for folder in ("game", "bidding", "engine", "coach") for path in (scripts / folder).rglob("*.js")]
    files += [scripts / f"{name}.js" for name in WITHOUT_A_PAGE]
    page.add_script_tag(
        content=exposed(scripts / "data/rules.js", scripts / "data/bidding.js", scripts / "data/network.js", *files)
    )
    return page


@pytest.fixture
def serve():
    """Serves a folder on loopback."""
    hosts = []

    def start(folder):
        hosts.append(Host(folder))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()
