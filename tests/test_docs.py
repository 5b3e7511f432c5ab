import re

import pytest

from tests.support.books import ROOT
from texas42.press.content.markdown import slug

DOCS = ROOT / "docs"


def samples(page, language):
    found = re.findall(rf"(?ms)^(`{{3,4}}){language}\n(.*?)^\1$", (DOCS / page).read_text(encoding="utf-8"))
    assert found
    return [text for _, text in found]


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)(`+).*?\1", "", page.read_text(encoding="utf-8"))
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in map(slug, re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8")))


def test_the_python_sample_runs():
    for sample in samples("interfaces.md", "python"):
        exec(sample)


def test_the_content_samples_build(book):
    page, *examples = samples("writing.md", "markdown")
    book.write("Club nights.md", page)
    book.write("tutorial.md", "---\ntitle: Rules\n---\n## Trump")
    assert len(re.findall('<figure|<div class="(?:exercise|problem) ', book.html("\n".join(examples)))) == len(examples)
