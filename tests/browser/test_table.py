"""One table: the same wherever it is drawn, on one small screen with its words, and moving only as it should."""

import re

import pytest
from playwright.sync_api import expect

from dev.modules import exposed
from tests.support.taps import ADOPT, DEAL, PLAYED, press, said, set_game, tap_tiles
from texas42.game.house_questions import QUESTIONS
from texas42.press import paths

SMALL = {"viewport": {"width": 375, "height": 553}}
EVERYTHING = {key: question.answers[-1].value for key, question in QUESTIONS.items()} | {"doubles-as-trump": "yes"}
BOTH_DRAWINGS = """async (html) => {
    const outline = (node) => node.nodeType === 3 ? node.data.trim() : node.matches("svg") ? node.ariaLabel
        : [node.tagName, node.className, node.ariaLabel, node.getAttribute("style"),
           [...node.childNodes].map(outline).filter(Boolean)];
    const page = new DOMParser().parseFromString(html, "text/html");
    return [...page.querySelectorAll(".exercise:has(.felt)")].flatMap((built) => {
        const { call, scene } = JSON.parse(built.dataset.exercise);
        const drawn = scene && Felt.draw({ ...scene, call: RULES.calls[call] ?? RULES.specials[call] });
        return scene ? [[built.querySelector(".felt"), drawn].map(outline)] : [];
    });
}"""
OUT_OF_SIGHT = """(root, parts) => [...root.querySelectorAll(parts)].filter((part) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return height && (top < -1 || bottom > innerHeight + 1);
}).map((part) => part.className)"""
STOPS = """[...document.querySelectorAll(".exercise:not([hidden])")].map((task) => {
    let [heading, place] = [task, 0];
    for (; !heading.matches("h2"); heading = heading.previousElementSibling) place += heading.matches(".exercise");
    return `#${task.dataset.name ?? `${heading.id}-${place}`}`;
})"""
WATCH_MOTION = """window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        moved.push([this.closest(".seat")?.classList[1], this.className, (timing.delay ?? 0) + timing.duration]);
        return animate.call(this, frames, timing);
    };"""


def test_the_build_and_the_scripts_draw_the_same_table(phone, site, book):
    page, scripts = phone(), paths.SCRIPTS
    page.add_script_tag(content=exposed(scripts / "data/rules.js", scripts / "ui/felt.js"))
    puzzles = re.findall("(?s)```(?:problem|puzzle)\n.*?```", (paths.CONTENT / "puzzles.md").read_text())
    as_lessons = book.html("\n\n".join(["```tool\nlessons\n```", "## All", *puzzles]))
    pairs = page.evaluate(BOTH_DRAWINGS, (site / "learn.html").read_text() + as_lessons)
    assert len(pairs) > 40
    for built, drawn in pairs:
        assert drawn == built


def test_each_seat_is_read_out_in_playing_order(visit):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED[:67]}")
    assert [said(seat) for seat in page.locator(".seat").all()] == [
        "Right 30 double twoLed",
        "You 31 to play",
        "Left Pass ",
        "Partner Pass ",
    ]
    assert page.locator(".backs").evaluate_all("(all) => all.map((backs) => backs.ariaLabel)") == [
        f"{left} tiles left" for left in (2, 3, 3)
    ]
    press(page, "Their tricks: 1")
    assert said(page.locator(".drawer .winner")) == "Rightdouble six✓ Wins"


@pytest.mark.sweep
@pytest.mark.parametrize("rules", [{}, EVERYTHING])
def test_every_answer_fits_a_small_screen_with_its_table(visit, rules):
    page = visit("learn.html", reduced_motion="reduce", **SMALL)
    page.evaluate(ADOPT, rules)
    stops = page.evaluate(STOPS)
    tried = page.evaluate(
        f"""async (stops) => {{
            const found = [], missing = {OUT_OF_SIGHT};
            for (const stop of stops) {{
                location.hash = "main_text";
                await new Promise((done) => addEventListener("hashchange", done, {{ once: true }}));
                location.hash = stop;
                await new Promise((done) => addEventListener("hashchange", done, {{ once: true }}));
                const task = document.querySelector(".exercise:not(.elsewhere)");
                if (task) found.push([stop, missing(task, ".scene, .ask, .options")]);
                for (const button of task?.querySelectorAll(".options button") ?? []) {{
                    button.click();
                    found.push([`${{stop}} ${{button.value}}`, missing(task, ".scene, .reply, .solved .onward")]);
                }}
            }}
            return found;
        }}""",
        stops,
    )
    assert len(tried) > 80
    assert [entry for entry in tried if entry[1]] == []


@pytest.mark.parametrize("address", ["tutorial.html", "advanced.html", "leads.html", "reading.html"])
def test_every_step_of_a_deal_fits_with_its_words(visit, address):
    page = visit(address, reduced_motion="reduce", **SMALL)
    tried = page.evaluate(
        f"""() => [...document.querySelectorAll(".deal:has(.stepper)")].flatMap((deal) =>
            [...deal.querySelectorAll(".moment + .moment")].map(() => {{
                deal.querySelector(".stepper button:last-child").click();
                return ({OUT_OF_SIGHT})(deal, ".current :is(.scene, .words), .stepper");
            }}))"""
    )
    assert len(tried) > 5
    assert not any(tried)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_tiles_travel_and_the_trick_is_gathered_while_the_hand_stays_put(visit, motion):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED[:15]}", before=WATCH_MOTION, reduced_motion=motion, **SMALL)
    set_game(page, "At each play")
    before = page.locator('.holding [value="6-2"]').bounding_box()
    tap_tiles(page, "6-5")
    assert page.locator('.holding [value="6-2"]').bounding_box() == before
    assert page.locator(".board").evaluate(OUT_OF_SIGHT, ".cloth, .answer, .moves") == []
    moved = page.evaluate("new Promise(requestAnimationFrame).then(() => moved)")
    expected = [*([f"seat-{seat}", "ghost"] for seat in range(4)), ["seat-0", ""]]
    assert [entry[:2] for entry in moved] == ([] if motion == "reduce" else expected)
    assert all(lasts <= 500 for *_, lasts in moved)
    press(page, "Go on")
    expect(page.locator(".seat .tile")).to_have_count(2)


@pytest.mark.parametrize("size", [(360, 640), (740, 360)])
def test_a_tile_sets_out_from_its_owners_name(visit, size):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED[:15]}", viewport={"width": size[0], "height": size[1]})
    page.add_script_tag(content=exposed(paths.SCRIPTS / "ui/motion.js"))
    misses = page.evaluate("""async () => {
        const felt = document.querySelector(".felt");
        Motion.between([], felt);
        await new Promise(requestAnimationFrame);
        for (const animation of felt.getAnimations({ subtree: true })) animation.pause();
        return [...felt.querySelectorAll(".seat")].map((seat) => {
            const [tile, name] = [".tile", ".plate"].map((part) => seat.querySelector(part).getBoundingClientRect());
            const apart = (near, far) => (tile[near] + tile[far] - name[near] - name[far]) / 2;
            return Math.hypot(apart("left", "right"), apart("top", "bottom"));
        });
    }""")
    assert misses == pytest.approx([0] * 4, abs=8)
