"""What static hosts do to a site."""

import re
import shutil

from playwright.sync_api import expect

from tests.support.taps import HAND, PAGES, tap_tiles
from texas42.press import paths

NOTE_REFUSALS = """window.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));"""


def test_a_host_may_drop_the_ending_from_every_link(phone, site, serve, tmp_path):
    for file in shutil.copytree(site, tmp_path / "42").glob("*.html"):
        pretty = re.sub(r'href="(?:index|([\w-]+))\.html', r'href="/42/\1', file.read_text(encoding="utf-8"))
        file.write_text(pretty, encoding="utf-8")
    page, root = phone(), f"{serve(tmp_path).url}/42/"
    page.goto(f"{root}odds#budget")
    page.locator('a.term[href="/42/glossary#loss-budget"]').first.tap()
    expect(page.locator(":popover-open b")).to_have_text("Loss budget")
    page.goto(root)
    expect(page.locator(".resume")).to_contain_text("The odds of a hand")


def test_the_documented_security_policy_refuses_nothing(phone, site, serve):
    manual = (paths.CONTENT.parent / "docs/publishing.md").read_text(encoding="utf-8")
    # The offline copy is served without the host's headers, so it would hide every refusal.
    page, host = phone(service_workers="block"), serve(site.parent)
    (host.headers["Content-Security-Policy"],) = re.findall(r"^default-src .*", manual, re.MULTILINE)
    page.add_init_script(NOTE_REFUSALS)
    for address in PAGES:
        page.goto(f"{host.url}/42/{address}")
        assert page.evaluate("refused") == [], address
    page.goto(f"{host.url}/42/evaluator.html")
    tap_tiles(page, HAND)
    expect(page.locator(".worth[data-made]")).to_be_visible()
    assert page.evaluate("refused") == []
    saving = phone()
    saving.goto(f"{host.url}/42/")
    expect(saving.locator(".offline-ready")).to_be_visible()
