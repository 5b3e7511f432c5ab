"""What real phones do differently, and what readers really type."""

import pytest
from playwright.sync_api import expect

from tests.support.taps import DEAL, HAND, PLAYED, TRACKED, go, press, stored, tap

BOTH_KERNELS = """() => {
    const plain = new Network(plainKernel());
    plain.weights.set(NETWORK.weights);
    let [positions, differing] = [0, 0];
    for (const [seed, call] of [...Object.values(RULES.calls), ...Object.values(RULES.specials)].entries()) {
        const hands = new Random(seed).deal().map(Tiles.mask);
        const position = new PackedPosition(ContractTables.of(call), 42, [0, 0, 0, 0]);
        for (; position.isOpen && call.suits.length; positions++) {
            const [best, other] = [NETWORK, plain].map((network) => network.consider(position, hands[position.turn]));
            differing += best !== other || NETWORK.merits[best] !== plain.merits[best];
            position.play(best);
        }
    }
    return [positions, differing];
}"""
WRONG_SUMS = """() => {
    const { Instance } = WebAssembly;
    const code = Uint8Array.from(atob(NETWORK_FILES.kernel), (letter) => letter.charCodeAt(0));
    const chosen = () => bestKernel(code).isFast;
    const sound = chosen();
    WebAssembly.Instance = function (module) { return { exports: { ...new Instance(module).exports, layer() {} } }; };
    try { return [sound, chosen()]; } finally { WebAssembly.Instance = Instance; }
}"""
NO_WASM_IN_WORKERS = """const { Blob: Plain } = window;
    window.Blob = class extends Plain {
        constructor(parts, kind) { super(["delete self.WebAssembly;", ...parts], kind); }
    };"""
REMEMBERED = "review.html#hand=5-5,6-5,5-4,5-1,4-4,3-3,6-2&shaker=1&bids=pass,30,31,pass&trump=fives"


def test_the_plain_kernel_gives_exactly_what_the_fast_one_does(modules):
    positions, differing = modules.evaluate(BOTH_KERNELS)
    assert (positions > 60, differing) == (True, 0)


def test_a_kernel_that_miscalculates_is_not_used(modules):
    assert modules.evaluate(WRONG_SUMS) == [True, False]


def test_a_hint_comes_without_webassembly(visit):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED[:47]}", NO_WASM_IN_WORKERS)
    press(page, "Hint")
    expect(page.locator(".holding .hinted")).to_be_visible()


def test_a_shared_address_keeps_what_follows_its_hash(visit):
    for address, tags in (("tutorial.html", 2), ("tutorial.html#trump", 0), ("who-wins.html", 0)):
        expect(visit(address).locator("[rel=canonical], [property='og:url']")).to_have_count(tags)


def test_the_home_screen_copy_says_where_the_progress_is_once(visit):
    page = visit("index.html", "navigator.standalone = true;")
    tap(page.get_by_role("link", name="Restore it"))
    expect(page.get_by_role("button", name="Restore from a file")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Restore it")).to_have_count(0)


def test_the_trackers_example_leaves_the_readers_hand_alone(visit):
    page = visit(TRACKED.replace("fives", "sixes"))
    press(page, "Example")
    assert stored(page, "tracker")["data"]["trump"] == "sixes"
    press(page, "Back to mine")
    expect(page.locator("[name=trump]:checked")).to_have_value("sixes")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("T1 5-5 5-2 5-0 3-1 t2: 6-5", "5-5,5-2,5-0,3-1,6-5"),
        ("Trick 1: 5-5 5-2 5-0 3-1 Trick 2: 6-5", "5-5,5-2,5-0,3-1,6-5"),
        ("1: 55 52 50 31; 2:6-5", "5-5,5-2,5-0,3-1,6-5"),
        ("1. You 5-5, left: five-two, Partner plays 5:0", "You 5-5,Left 5-2,Partner 5-0"),
        ("5-5 ? 5-0", "5-5,?,5-0"),
        ("5: 5 6: 5", "5-5,6-5"),
    ],
)
def test_the_play_is_read_as_people_write_it(modules, typed, read):
    assert modules.evaluate("(text) => Transcript.write(Transcript.read(text))", typed) == read


def test_a_forgotten_tile_ends_the_review_and_a_wrong_seat_is_named(visit):
    page = visit(f"{REMEMBERED}&edit=yes")
    page.fill("[name=played]", "You 5-5 Partner 5-0")
    expect(page.locator(".inputs .answer")).to_contain_text("It is Left’s turn, but the 5-0 is marked “Partner”")
    page.fill("[name=played]", "Trick 1: 5-5 ? 5-0 3-1")
    press(page, "Review this hand")
    expect(page.locator("#result[data-done]")).to_contain_text("stops at the tile that you forget")
    expect(page.locator(".stepper")).to_contain_text("of 1")


def test_a_hand_that_is_corrected_is_corrected_in_the_record(visit):
    page = visit(f"{REMEMBERED}&played=5-5,5-2")
    press(page, "I played this hand: add it to my record")
    press(page, "Change this hand")
    page.fill("[name=hand]", "5-5 6-5 5-4 5-1 4-4 3-3 6-1")
    page.fill("[name=played]", "6-5 5-2")
    press(page, "Review this hand")
    expect(page.locator(".record-note")).to_contain_text("This hand is in your record")
    (hand,) = stored(page, "record")["data"]["hands"]
    assert (hand["settings"]["played"], "6-1" in hand["settings"]["hand"], hand["isGraded"]) == ("6-5,5-2", True, True)


def test_the_game_shows_its_errors_on_screen(visit):
    page = visit("play.html", viewport={"width": 360, "height": 540})
    page.evaluate(f"location.hash = 'deal={HAND}&shaker=1'")
    expect(page.locator(".drawer[open]")).to_be_in_viewport(ratio=0.9)
    go(page, f"{DEAL}&trump=fives&played={PLAYED[:51]}")
    tap(page.locator(".holding button").first)
    expect(page.locator(".board .answer.bad")).to_be_in_viewport(ratio=0.9)


def test_the_sticky_next_button_shows_the_first_trick_before_it_turns_the_page(visit):
    page = visit("tutorial.html#whole-hand")
    deal = page.locator(".deal")
    deal.locator(".moments").evaluate("(list) => scrollBy(0, list.getBoundingClientRect().top - innerHeight + 120)")
    deal.get_by_role("button", name="Next").dispatch_event("click")
    expect(deal.locator(".stepper")).to_contain_text("1 of")
    expect(deal.locator(".current .words")).to_be_in_viewport()
    deal.get_by_role("button", name="Next").dispatch_event("click")
    expect(deal.locator(".stepper")).to_contain_text("2 of")


def test_count_has_no_coin_where_it_means_nothing(visit, book):
    for trump, coins in (("nel-o", 0), ("sixes", 1)):
        assert visit(f"who-wins.html#trump={trump}&tiles=5-5").locator(".chosen circle").count() == coins
        assert book.html(f"```tiles\ntrump: {trump}\ntiles: 5-5\n```").count("10 count") == coins
