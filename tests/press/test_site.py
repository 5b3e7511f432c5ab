import gzip
import json
import os
import re
import shutil

import pytest

from tests.support.books import BASE_URL, ROOT, build, tree
from texas42.press import paths
from texas42.press.builder import builder
from texas42.press.content.web_address import parse_base_url
from texas42.press.mistakes import BuildError

CHAPTERS = [
    "leads",
    "harder-bids",
    "index",
    "tutorial",
    "odds",
    "distribution",
    "winning-hands",
    "advanced",
    "reading",
    "who-wins",
]


def test_builds_are_identical_wherever_and_however_they_run(site, tmp_path):
    content = shutil.copytree(paths.CONTENT, tmp_path / "les données")
    elsewhere = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "TZ": "Asia/Tokyo",
        "PYTHONHASHSEED": "7",
    }
    run = build("--content", content, "--base-url", BASE_URL, cwd=tmp_path, env=os.environ | elsewhere)
    assert run.returncode == 0, run.stderr
    assert str(tmp_path / "site" / "index.html") in run.stdout
    again = tree(tmp_path / "site")
    assert [name for name, data in tree(site).items() if again.pop(name) != data] == []
    assert not again
    for name, data in tree(site).items():
        assert not any(leak in data for leak in (bytes(ROOT), bytes(site), b"CreationDate")), name


def test_every_percentage_on_a_page_is_a_named_figure(site):
    figures = json.loads((site / "figures.json").read_text())["figures"]
    named = re.compile(r'data-figure="([^"]+)">([^<]+)')
    for page in site.glob("*.html"):
        html = page.read_text(encoding="utf-8")
        assert all(figures[name]["shown"] == shown for name, shown in named.findall(html))
        assert "%" not in re.sub(r"<[^>]*>", "", named.sub(">", html.partition("<body>")[2])), page.name


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_loads_in_50_kb(site, name):
    page = site / f"{name}.html"
    parts = re.findall(r'(?:src|href)="(assets/[^"]+)"', page.read_text(encoding="utf-8"))
    assert {part.rpartition(".")[2] for part in parts} == {"css", "js"}
    assert sum(len(gzip.compress((site / part).read_bytes(), 6)) for part in [page, *parts]) <= 50_000


def test_the_offline_copy_is_at_most_four_mb(site):
    kept = json.loads((site / "edition.json").read_text())["files"]
    assert {"card.pdf", "score.html", "learn.html"} <= kept.keys()
    assert sum((site / name).stat().st_size for name in kept) <= 4_000_000


def test_a_rebuild_from_memory_equals_a_fresh_build(tmp_path):
    content = shutil.copytree(paths.CONTENT, tmp_path / "content")
    preview = builder(tmp_path / "site", content)
    again = preview.run()
    for name, old, new in [
        ("odds.md", "\n## ", "\nA new claim.{cite}`pagat`\n\n## "),
        ("leads.md", "title: Playing as a defender", "title: Leads"),
        ("card.md", "A trump has no other suit", "A trump is only a trump"),
    ]:
        (content / name).write_text((content / name).read_text().replace(old, new, 1))
        before, again, fresh = again, preview.run(), builder(tmp_path / "other", content).run()
        assert [name for name in fresh | again if again.get(name) != fresh.get(name)] == []
        assert again[name.replace(".md", ".html")] != before[name.replace(".md", ".html")]


def test_a_base_url_adds_canonical_links_a_sitemap_and_a_qr_code(site, book):
    assert f'<link rel="canonical" href="{BASE_URL}leads.html">' in (site / "leads.html").read_text(encoding="utf-8")
    assert "QR code" in (site / "card.html").read_text(encoding="utf-8")
    listed = re.findall("<loc>(.*?)</loc>", (site / "sitemap.xml").read_text())
    pages = {page.name.removesuffix("index.html") for page in site.glob("*.html")} - {
        "404.html",
        "advice-card.html",
        "practice.html",
        "puzzles.html",
    }
    assert sorted(listed) == sorted(BASE_URL + page for page in pages)
    without = book.files()
    assert "sitemap.xml" not in without
    assert b"canonical" not in without["index.html"]


def test_base_urls():
    assert {parse_base_url(url) for url in (BASE_URL, BASE_URL[:-1], f" {BASE_URL}index.html")} == {BASE_URL}
    for wrong in ("club.example", "javascript:alert(1)", "https://", "https://club.example/?a", "https://["):
        with pytest.raises(BuildError, match="whole address"):
            parse_base_url(wrong)
