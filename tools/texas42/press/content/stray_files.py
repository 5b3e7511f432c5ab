"""Tell the pages of a content folder from what lies around them."""

import re
from pathlib import Path

from ..mistakes import Mistakes, Place
from .files import ContentFiles
from .pages import PAGE_SUFFIXES, has_front_matter

# Hidden files, _drafts, and what editors and archivers leave beside the real ones.
_LITTER = re.compile(r"(?:^|/)(?:[._]|~\$|#[^/]*#$)|(?:~|\.(?:bak|orig|old|swp|tmp))$", re.IGNORECASE)
_NEARLY_SETTINGS = re.compile(r"(?:.*/)?(club|sources|class-kit)(?: ?\(\d+\)| copy)?\.ya?ml(?:\.\w+)?|(club)\.txt")
_CONFLICTED = re.compile(r"conflicted copy|sync-conflict|case conflict|\(conflict\b", re.IGNORECASE)
_NEARLY_A_PAGE = re.compile(r"\.(?:(?:md|markdown)\.\w+|mdown|mkdn?|mdwn|mdx|mdtext|mmd|rmd)$", re.IGNORECASE)


def in_use(files: ContentFiles, mistakes: Mistakes) -> dict[str, Path]:
    """The files that may be read as pages or settings. Says so of any that was surely meant to be one."""
    kept = {}
    for name, path in files.items():
        lower = name.lower()
        if _LITTER.search(name) or (path.stem.lower() == "readme" and not has_front_matter(path)):
            continue
        if _CONFLICTED.search(name):
            mistakes.warn(Place(path), "This conflicted copy is left out. Move over any changes, then delete it.")
        elif lower.endswith(".md.txt"):
            mistakes.add(Place(path), "To make this a page, take the .txt off its name.")
        elif meant := _misnamed_settings(lower, files):
            mistakes.add(Place(path), f"Save this as plain text, named just {meant}, at the top of the folder.")
        elif _NEARLY_A_PAGE.search(name) or (lower.endswith(".txt") and has_front_matter(path)):
            mistakes.warn(Place(path), "This is not a page. To make it one, save it as plain text, ending in .md.")
        else:
            kept[name] = path
    return kept


def _misnamed_settings(name: str, files: ContentFiles) -> str:
    """The name that a settings file should have had. Building without it would quietly give another site."""
    if not (found := _NEARLY_SETTINGS.fullmatch(name)):
        return ""
    stem = found[1] or found[2]
    names = set(map(str.lower, files))
    is_missing = not names & {f"{stem}.yaml", f"{stem}.yml"}
    # Notepad saves an edit beside the real file. A club.txt may be only a text for a whole book to link to.
    is_meant = (is_missing and not (found[2] and "index.md" in names)) or name == f"{stem}.yaml.txt"
    return f"{stem}.yaml" if is_meant else ""


def is_draft(name: str) -> bool:
    return any(part.startswith("_") for part in name.split("/"))


def is_script(name: str) -> bool:
    """A teacher's script is Markdown that is only ever printed."""
    return name.lower().endswith(".script.md")


def is_page(name: str) -> bool:
    return name.lower().endswith(PAGE_SUFFIXES) and not is_script(name)
