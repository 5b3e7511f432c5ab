"""One build, from a content folder to a site folder."""

import filecmp
from dataclasses import dataclass, field
from pathlib import Path

from . import paths
from .content.files import list_files
from .content.web_address import parse_base_url
from .html.templating import Templates
from .memory import Memory
from .mistakes import Mistakes
from .output import check_destination, write_site
from .site import Files, Report, make_site


@dataclass
class Builder:
    """Keeps its compiled templates and its last pages, so that a preview can build again quickly."""

    out: Path
    content: Path
    templates: Templates
    base_url: str
    memory: Memory = field(default_factory=Memory)

    def make(self, report: Report = lambda _: None) -> Files:
        """The site in memory. A preview goes no further, so it never changes what will be uploaded."""
        return make_site(self.content, self.templates, self.base_url, report, self.memory)

    def run(self, report: Report = lambda _: None) -> Files:
        files = self.make(report)
        write_site(files, self.out, is_own=not _is_built_in(self.content))
        report(f"Wrote {len(files)} files")
        return files


def _is_built_in(content: Path) -> bool:
    """An untouched copy counts, since there is nothing in it to lose."""
    theirs, ours = (list_files(folder, Mistakes()) for folder in (content, paths.CONTENT))
    return theirs.keys() == ours.keys() and all(filecmp.cmp(theirs[name], ours[name], shallow=False) for name in ours)


def builder(out: Path, content: Path = paths.CONTENT, base_url: str = "", templates: Path = paths.TEMPLATES) -> Builder:
    """Checks the destination and address at once, before any counting."""
    content = paths.real(content)
    templates = paths.real(templates)
    folder = check_destination(out, (content, paths.CONTENT, templates, paths.SCRIPTS))
    return Builder(folder, content, Templates(templates), base_url and parse_base_url(base_url))
