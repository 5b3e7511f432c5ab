import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.taps import DEAL, HAND, PAGES, PLAYED, TRACKED

FILLED = [
    "who-wins.html#trump=sixes&tiles=4-3,4-4,6-4,4-1",
    "who-wins.html#ask=follow&trump=fives&tiles=6-6,6-5,6-2,3-1",
    "who-wins.html#trump=sixes&tiles=7-2",
    "who-wins.html#trump=nel-o-doubles-suit&tiles=3-3,6-6,3-1",
    "our-rules.html#all-pass=forced-bid&scoring=points&nel-o=doubles-low",
    f"evaluator.html#hand={HAND}",
    f"{TRACKED}&bid=31&played=5-5,5-0,5-2,3-0,6-5",
    "learn.html#hand-1",
    "odds.html#bid=35&lost=6,6",
    "odds.html#chance=partner+has+1+or+more+of+5-5+2-2+given+you+have+no+doubles",
    "distribution.html#ranks=134",
    "learn.html#plain-hand",
    "learn.html#enough",
    DEAL,
    f"{DEAL}&trump=fives",
    f"{DEAL}&trump=fives&played={PLAYED[:95]}",
    *(f"practice.html#drill={drill}" for drill in ("void", "winner", "legal")),
    f"{DEAL.replace('play.html', 'review.html')}&trump=fives&played={PLAYED}",
    f"{DEAL.replace('play.html', 'review.html')}&trump=fives&played={PLAYED}&try=bid",
]
VIOLATIONS = """async (onlyColour) => {
    const rules = axe.getRules(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).filter(({ tags }) =>
        !tags.includes("experimental") && !tags.includes("deprecated") && (!onlyColour || tags.includes("cat.color")));
    const { violations } = await axe.run({ runOnly: rules.map(({ ruleId }) => ruleId), resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 200)]);
}"""
MOVING = """[...document.querySelectorAll("*")].filter((element) => {
    const { animationDuration, transitionDuration } = getComputedStyle(element);
    return `${animationDuration},${transitionDuration}`.split(",").some((seconds) => parseFloat(seconds) > 0.01);
}).map((element) => element.cloneNode().outerHTML)"""
GRADED = """() => (!document.querySelector(".graded") || document.querySelector("[data-done]"))
    && (!location.hash.includes("chance=") || document.querySelector("#chance_tool[data-exact]"))"""
UNFOLD = "document.querySelectorAll('main details').forEach((details) => { details.open = true; })"


def short(address):
    return address if len(address) < 50 else f"{address[:20]}…{address[-20:]}"


def violations(page):
    """The dark scheme changes only colours, so only the rules about colour are run again in it."""
    found = []
    page.evaluate(AXE_SCRIPT)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found += [(scheme, *violation) for violation in page.evaluate(VIOLATIONS, scheme == "dark")]
    return found


@pytest.mark.sweep
@pytest.mark.parametrize("address", PAGES + FILLED, ids=short)
def test_no_accessibility_violations(visit, address):
    page = visit(address)
    page.wait_for_function(GRADED)
    page.evaluate(f"{UNFOLD}; scrollTo(0, 0)")
    assert violations(page) == []


@pytest.mark.sweep
@pytest.mark.parametrize("opener", [".menu > summary", ".lookup-open", ".figure", ".term"])
def test_no_violations_with_the_menu_look_up_or_a_note_open(visit, opener):
    page = visit("index.html")
    page.locator(opener).first.tap()
    page.keyboard.type("bid")
    page.evaluate("scrollTo(0, 0)")  # a link half under the masthead would count as too small
    expect(page.locator(".menu[open], .lookup a, :popover-open").first).to_be_visible()
    assert violations(page) == []


@pytest.mark.sweep
def test_pages_load_cleanly_under_a_sub_path_and_ask_nothing_of_other_sites(phone, site, serve):
    page, root = phone(), f"{serve(site.parent).url}/42/"
    complaints, requests = [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.context.on("request", lambda request: requests.append(request.url))
    for name in PAGES:
        assert page.goto(root + name).ok
        assert page.locator("h1").is_visible()
        assert "<svg" not in page.inner_text("main")
    assert complaints == []
    assert [url for url in requests if not url.startswith((root, f"blob:{root.removesuffix('42/')}"))] == []


def test_focus_and_choices_show_in_forced_colours(visit):
    page = visit(FILLED[0], forced_colors="active")
    page.keyboard.press("Tab")
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    borders = "(pressed) => getComputedStyle(document.querySelector(`[aria-pressed=${pressed}]`)).borderColor"
    assert page.evaluate(borders, "true") != page.evaluate(borders, "false")


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_tiles_move_unless_the_reader_asks_for_less_motion(visit, preference, moves):
    counting = """window.moved = 0; const { animate } = Element.prototype;
        Element.prototype.animate = function (...given) { moved++; return animate.apply(this, given); };"""
    page = visit("learn.html#trick-1", before=counting, reduced_motion=preference, is_mobile=False, has_touch=False)
    page.locator('.exercise:not(.elsewhere) [value="6-5"]').click()
    page.wait_for_selector(".solved .winner")
    assert (page.evaluate("moved > 0"), bool(page.evaluate(MOVING))) == (moves, moves)
