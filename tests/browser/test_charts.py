import pytest

from texas42.odds import catalog

BARS = """() => [...document.querySelectorAll(".chance")].map((chance) => {
    const track = chance.querySelector(".track"), bar = track.firstChild.getBoundingClientRect();
    const whole = track.getBoundingClientRect().width - 2 * track.clientLeft;
    const picture = [...document.querySelectorAll(".chart, .charted")].findIndex((one) => one.contains(chance));
    return [picture, chance.querySelector(".figure").dataset.figure, bar.width, bar.height, whole];
})"""


@pytest.mark.parametrize(("width", "media"), [(320, "screen"), (1280, "screen"), (700, "print")])
@pytest.mark.parametrize("address", ["odds.html", "distribution.html"])
def test_the_bars_of_a_picture_measure_true_on_one_scale(visit, address, width, media):
    page = visit(address, viewport={"width": width, "height": 800}, is_mobile=False, java_script_enabled=False)
    page.emulate_media(media=media)
    bars, scales = page.evaluate(BARS), {}
    assert len(bars) > 20
    for picture, name, length, height, whole in bars:
        assert whole == pytest.approx(scales.setdefault(picture, whole), abs=1), name
        assert length == pytest.approx(whole * catalog.figures()[name].exact, abs=1), name
        assert height > 5
        assert whole > 60


def test_a_picture_reads_aloud_and_gives_its_fraction_with_scripts_off(visit):
    page = visit("distribution.html", java_script_enabled=False)
    places = page.locator(".chart-places").first
    spoken = places.aria_snapshot()
    assert all(words in spoken for words in ("six-five, trump", "6 open places", "7 open places", "6 of the 20"))
    assert "Split 3, 1, 0" in page.locator(".chart-splits").aria_snapshot()
    places.get_by_role("button", name="30%").tap()
    assert "Exactly 3/10" in places.locator(".working:visible").inner_text()
