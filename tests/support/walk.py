"""A careless reader, who taps at random and judges a tool only by what is on the screen."""

import random
from contextlib import suppress
from dataclasses import dataclass

from playwright.sync_api import TimeoutError as GaveUp

from tests.support.taps import pause, second_tab

READ = """(tool) => {
    const all = (selector) => (selector ? [...document.querySelectorAll(selector)] : []);
    const words = (part) => [part.value, part.getAttribute("aria-label"), !part.options && part.textContent];
    if (all(tool.busy).length || !eval(tool.is_settled)) return null;
    const work = all(tool.work).map((part) => words(part).filter(Boolean).join(" ")).join(" | ");
    const isOff = (part) => part.closest("[inert], :disabled, [aria-disabled=true]");
    const isShown = (part) => part.checkVisibility({ visibilityProperty: true });
    const usable = (selector) => all(selector).filter((part) => isShown(part) && !isOff(part));
    window.usable = tool.controls.map(usable).filter((group) => group.length);
    return { work, isSlip: all(tool.slip).length > 0, hasWayOn: usable(tool.way_on).length > 0 };
}"""
AIM = """([group, member]) => {
    const pick = (list, share) => list[Math.floor(share * list.length)];
    const control = (window.aimed = pick(pick(usable, group), member));
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const name = control.name || control.value || control.textContent;
    const options = [...(control.options ?? [])].filter((option) => !option.disabled).map((option) => option.index);
    return { name, x: x + width / 2, y: y + height / 2, options };
}"""


@dataclass(frozen=True)
class Ground:
    """One tool, as CSS selectors."""

    start: str
    work: str
    """Whatever shows what the reader has entered."""
    controls: list[str]
    """Groups, each as likely to be tapped as another."""
    way_on: str
    """With none of these to tap, the reader is at a dead end."""
    links: list[str]
    has_undo: bool = True
    is_shared: bool = True
    """Whether a second tab shows the same work."""
    has_work: str = "body"
    """Without it the tool is empty, and a link may rightly fill it."""
    is_visiting: str = ""
    """Shows that a link has opened beside the reader's work, where taps can do it no harm."""
    slip: str = ""
    """Shows that the last entry was refused, so that it need not come back."""
    busy: str = ""
    is_settled: str = "true"
    """A script, for what no selector can say."""
    unfolds: str = ""
    """Folds to keep open."""


class Walk:
    def __init__(self, page, ground, seed):
        self.page, self.ground, self.random = page, ground, random.Random(seed)
        self.log = []
        self.owed = []
        """Earlier work that Undo must be able to bring back, latest last."""
        self.look()

    def run(self, length):
        """Each kind of move is made at least once, in a seeded order."""
        moves = [self.reload, self.leave_and_go_back, self.follow_link, self.use_second_tab, self.reload]
        moves += [self.undo, self.undo, self.undo_and_redo] * 2 * self.ground.has_undo
        moves += [self.double_tap] * (length // 6)
        moves += [self.tap] * (length - len(moves))
        self.random.shuffle(moves)
        for move in [self.tap, self.tap, *moves]:
            self.log.append(move.__name__)
            move()
        while self.owed and self.undo():
            pass
        assert self.owed == [], self.log

    def read(self, page):
        if self.ground.unfolds:
            page.locator(self.ground.unfolds).evaluate_all("(folds) => { for (const fold of folds) fold.open = true }")
        seen = page.wait_for_function(READ, arg=vars(self.ground), polling=20).json_value()
        assert seen["hasWayOn"], f"A dead end at {page.url}, after {self.log}"
        return seen

    def look(self):
        seen = self.read(self.page)
        self.work, self.is_slip = seen["work"], seen["isSlip"]

    def expect(self, work, page=None):
        page = page or self.page
        with suppress(GaveUp):  # the assertion says more
            page.wait_for_function(
                f"([tool, work]) => ({READ})(tool)?.work === work", arg=[vars(self.ground), work], polling=20
            )
        assert self.read(page)["work"] == work, self.log

    def strike(self, page, times=1):
        """Taps any control, and gives its name."""
        aim = page.evaluate(AIM, [self.random.random(), self.random.random()])
        self.log.append(aim["name"])
        if aim["options"]:
            page.evaluate_handle("aimed").as_element().select_option(index=self.random.choice(aim["options"]))
        else:
            self.click(page, aim["x"], aim["y"], times)
        return aim["name"]

    def click(self, page, x, y, times):
        for milliseconds in (1000, 120)[:times]:
            pause(page, milliseconds, stopped=True)
            page.mouse.click(x, y)

    def press(self, way, times=1):
        """Undo or Redo, if it is on offer."""
        spot = self.page.locator(f"[data-action={way}]").evaluate(
            """(button) => {
                button.scrollIntoView({ block: "center" });
                const { x, y } = button.getBoundingClientRect();
                return button.ariaDisabled === "true" || button.hidden ? null : [x + 20, y + 20];
            }"""
        )
        if spot:
            self.click(self.page, *spot, times)
            self.look()
        return bool(spot)

    def tap(self, times=1, page=None):
        """Says whether it entered anything that Undo should take back."""
        before, was_slip = self.work, self.is_slip
        name = self.strike(page or self.page, times)
        # The tracker opens its example beside the reader's own hand, which must be there to go back to.
        if name == "Example" and (back := (page or self.page).get_by_role("button", name="Back to mine")).count():
            back.press("Enter")
            self.expect(before, page)
        if page:
            self.expect(self.read(page)["work"])
        self.look()
        is_entry = self.ground.has_undo and self.work != before and not was_slip and name != "Go on"
        if is_entry:
            self.owed.append(before)
        else:
            self.settle()
        return is_entry

    def settle(self):
        while self.owed[-1:] == [self.work]:
            self.owed.pop()

    def double_tap(self):
        """It is one step, so one Undo takes it back."""
        before = self.work
        if self.tap(times=2):
            after = self.work
            for way, work in (("undo", before), ("redo", after)):
                self.press(way)
                assert self.work == work, self.log

    def undo(self):
        is_offered = self.press("undo")
        self.settle()
        return is_offered

    def undo_and_redo(self):
        before = self.work
        if self.press("undo", times=2):
            self.page.reload()
            self.press("redo")
            assert self.work == before, self.log

    def reload(self):
        self.page.reload()
        self.expect(self.work)

    def leave_and_go_back(self):
        self.page.goto("about:blank")
        self.page.go_back()
        self.expect(self.work)

    def follow_link(self):
        """Whatever is done at someone's link, Back returns to the reader's own work."""
        if not self.page.locator(self.ground.has_work).count():
            return
        for link in self.ground.links:
            self.log.append(link)
            self.visit(link)
            self.page.go_back()
            self.expect(self.work)

    def visit(self, link):
        self.page.evaluate(
            "(link) => new Promise((done) => { addEventListener('hashchange', () => done()); location.hash = link; })",
            link,
        )
        self.read(self.page)
        if self.ground.is_visiting and self.page.locator(self.ground.is_visiting).count():
            self.strike(self.page)
            self.read(self.page)

    def use_second_tab(self):
        if not self.ground.is_shared:
            return
        other = second_tab(self.page, self.page.url.rpartition("/")[2])
        self.expect(self.work, other)
        if self.ground.has_undo:
            self.tap(page=other)
        other.close()
