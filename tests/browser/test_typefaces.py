import pytest

WATCH_SHIFTS = """window.shifts = [];
    new PerformanceObserver((seen) => shifts.push(...seen.getEntries().map((shift) => shift.value)))
        .observe({ type: "layout-shift" })"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
PLACES = (
    "[...document.querySelectorAll('h1, main a, main button')].map((each) => each.getBoundingClientRect().toJSON())"
)
STATUSES = "Promise.allSettled([...document.fonts].map((face) => face.loaded)).then((all) => all.map((a) => a.status))"


def test_the_typefaces_and_their_licence_come_to_80_kb(site):
    (licence,) = site.glob("assets/licence.*.txt")
    assert all(words in licence.read_text("utf-8") for words in ("Literata", "Adobe", "OPEN FONT LICENSE"))
    assert 0 < sum(path.stat().st_size for path in [licence, *site.glob("assets/*.woff2")]) <= 80_000


@pytest.mark.parametrize("name", ["index.html", "odds.html", "score.html"])
def test_late_typefaces_neither_hide_the_text_nor_move_it(phone, site, serve, name):
    page, held = phone(service_workers="block"), []
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto(f"{serve(site.parent).url}/42/{name}", wait_until="domcontentloaded")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    page.wait_for_timeout(300)  # longer than a browser waits for an optional face
    before = page.evaluate(PLACES)
    page.evaluate(WATCH_SHIFTS)
    for route in held:
        route.continue_()
    assert page.evaluate(STATUSES) == ["fulfilled"] * 3
    page.evaluate(PAINTED)
    assert page.evaluate(PLACES) == before
    assert page.evaluate("shifts") == []


def test_they_load_from_disk_without_complaint(phone, site):
    page, complaints = phone(), []
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(f"{site.as_uri()}/index.html")
    assert page.evaluate(STATUSES) == ["fulfilled"] * 3
    assert complaints == []


def test_they_load_under_a_sub_path_and_then_with_no_signal(phone, site, serve):
    page, host = phone(), serve(site.parent)
    page.goto(f"{host.url}/42/")
    assert page.evaluate(STATUSES) == ["fulfilled"] * 3
    page.locator(".offline-ready").wait_for()
    host.is_reachable = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.url}/42/odds.html")
    assert page.evaluate(STATUSES) == ["fulfilled"] * 3
