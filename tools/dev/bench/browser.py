"""The tools and the computer player, in Chromium at phone size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from texas42.press.builder import builder

from .. import chromium
from ..modules import exposed
from .counting import QUESTIONS
from .result import Result

DEALS = 100
_DEAL = (
    "play.html#shaker=1&bids=pass,30,31,pass&trump=fives&deal="
    "55,65,54,51,44,33,62,53,52,64,42,20,10,00,50,43,41,40,32,30,21,66,63,61,60,31,22,11"
)
_REVIEWS = {
    "a made bid": _DEAL.replace("play", "review", 1)
    + "&played=55,52,50,31,65,53,32,60,44,42,41,61,62,64,21,66,22,51,20,30,33,10,43,63,54,00,40,11",
    "four mistakes": "review.html#hand=65,60,54,44,40,30,11&shaker=2&bids=pass,32,pass,pass&trump=follow-me"
    "&played=40,42,43,10,55,52,54,51,61,63,65,66,33,53,32,30,50,20,00,11",
}
_POOR_BID = "review.html#hand=66,62,60,55,52,44,00&shaker=0&bids=pass,30,31,34&trump=twos&played=62,22,21,20"
_TAPS = {
    "who-wins.html#trump=sixes": "4-3 4-4 6-4 4-1",
    "evaluator.html": "6-6 6-5 6-4 6-1 3-3 2-1 2-0",
    "tracker.html#trump=fives&hand=5-5,6-5,5-3,5-1,4-4,6-2,2-1": "5-5 5-0 5-2 3-0 6-5 5-4 3-2 1-0 4-4 6-1 4-1 4-0",
    "odds.html": "5 0 0",
}


@contextmanager
def _site(*flags: str) -> Iterator[Callable[[str], Page]]:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        builder(Path(scratch, "site")).run()
        page = chromium.launch(playwright, *flags).new_page(viewport={"width": 360, "height": 740})

        def visit(link: str) -> Page:
            page.goto("about:blank")
            page.goto(f"{Path(scratch, 'site').as_uri()}/{link}")
            page.add_script_tag(content=exposed(Path(__file__).with_name("trials.js")))
            return page

        yield visit


@contextmanager
def _slowed(page: Page) -> Iterator[None]:
    """With the CPU four times slower, as on a cheap phone."""
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    yield
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def tools() -> Iterator[Result]:
    with _site() as visit:
        for link, values in _TAPS.items():
            runs = []
            for _ in range(7):
                page = visit(link)
                runs.append([page.evaluate("value => Trials.tap(value)", value) for value in values.split()])
            times_by_tap = zip(*runs, strict=True)
            slowest = max(median(times) for times in times_by_tap)
            yield Result(f"Slowest tap on {link.partition('#')[0]}, with layout", slowest, "ms", at_most=16)
        slowest = max(median(_asking(visit, question) for _ in range(3)) for question in QUESTIONS)
        yield Result("Slowest ordinary question, drawn, CPU slowed 4x", slowest, "ms", at_most=100)


def _asking(visit: Callable[[str], Page], question: str) -> float:
    page = visit("odds.html#ask")
    page.locator("[data-exact]").wait_for()
    with _slowed(page):
        return float(page.evaluate("question => Trials.ask(question)", question))


def _grading(visit: Callable[[str], Page], link: str, label: str, *, first: float, every: float) -> Iterator[Result]:
    """The seconds from opening a review to its first grade and to its last, each with its target."""
    started = perf_counter()
    page = visit(link)
    for what, selector, target in (("first grade", "[data-loss]", first), ("every grade", "[data-done]", every)):
        page.locator(selector).first.wait_for(timeout=300_000)
        yield Result(f"{label}: {what}", perf_counter() - started, "s", at_most=target)


def lockdown() -> Iterator[Result]:
    """With no WebAssembly and no compiler, as in iOS Lockdown Mode."""
    with _site("--js-flags=--jitless") as visit:
        for name, link in (_REVIEWS | {"a poor bid and call": _POOR_BID}).items():
            yield from _grading(visit, link, f"No compiler, review of {name}", first=5, every=20)


def practice() -> Iterator[Result]:
    with _site() as visit:
        page = visit("play.html")
        with _slowed(page):
            moves = page.evaluate("Trials.thinking(20)")
        label = f"Thinking, CPU slowed 4x: 95th percentile of {len(moves)} choices"
        yield Result(label, quantiles(moves, n=20)[-1], "ms", at_most=500)

        page = visit("play.html")
        with _slowed(page):
            frames = page.evaluate("Trials.frames()")
        yield Result(f"The table, CPU slowed 4x: longest of {len(frames)} frames", max(frames), "ms", at_most=50.1)

        started = perf_counter()
        page = visit(f"evaluator.html#hand={_TAPS['evaluator.html'].replace(' ', ',')}")
        page.locator("[data-bid]").wait_for()
        yield Result("The bid, from opening the evaluator", perf_counter() - started, "s", at_most=1)
        page.locator("[data-made]").wait_for()
        yield Result("  and the hundred deals", perf_counter() - started, "s", at_most=1)

        for name, link in _REVIEWS.items():
            yield from _grading(visit, link, f"Review of {name}, from opening", first=1, every=5)

        for rival, target in (("random", 65), ("simple", 55)):
            pairs = [page.evaluate("([r, seed]) => Trials.duel(r, seed)", [rival, seed]) for seed in range(DEALS)]
            share = 100 * mean(won for won, _ in pairs) / mean(staked for _, staked in pairs)
            yield Result(f"Share of marks against {rival} play, {DEALS} deals twice", share, "%", at_least=target)
