"""Cut the typefaces in templates/fonts from their whole families. Run with `make fonts`."""

import io
from dataclasses import dataclass
from importlib.resources import files

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from texas42.press.paths import TEMPLATES

FOLDER = TEMPLATES / "fonts"
_WESTERN = subset.parse_unicodes("20-7E A0-A3 A7 A9 AB B0 B7 BB-FF 2013-2014 2018-2019 201C-201D 2022 2026 2039-203A")
_SIGNS = subset.parse_unicodes("2190 2192 2212 2713 2717")
_EUROPEAN = subset.parse_unicodes("100-17F 218-21B")
_GREEK_AND_CYRILLIC = subset.parse_unicodes("384-3CE 400-45F 490-491")
_FEATURES = ["kern", "pnum", "tnum"]
_NAMES = (1, 3, 4, 6, 16, 25)
"""The entries of a font's table of names that hold its family."""
_FIRST_CUSTOM_NAME = 256
"""From here on the entries are the font's own, such as the names of its weights."""


@dataclass(frozen=True)
class Family:
    package: str
    original: str
    name: str
    axes: dict[str, int]

    def cut(self, characters: list[int], *, is_italic: bool, weight: int | tuple[int, int] = (400, 700)) -> TTFont:
        sources = (files(self.package) / "files").iterdir()
        source = next(file for file in sources if ("Italic" in file.name) == is_italic)
        font = TTFont(io.BytesIO(source.read_bytes()), recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(layout_features=_FEATURES, hinting=False, name_IDs=["*"]))
        cutter.populate(unicodes=characters)
        cutter.subset(font)
        font = instantiateVariableFont(font, {**self.axes, "wght": weight})
        for entry in font["name"].names:
            if entry.nameID in _NAMES or entry.nameID >= _FIRST_CUSTOM_NAME:
                spaced = str(entry).replace(self.original, self.name)
                entry.string = spaced.replace(self.original.replace(" ", ""), self.name.replace(" ", ""))
        return font

    @property
    def stem(self) -> str:
        return self.name.lower().replace(" ", "-")


SERIF = Family("fontpkg_literata", "Literata", "Literata", {"opsz": 12})
# Its licence reserves the name "Source" for the unaltered font.
SANS = Family("fontpkg_source_sans_3", "Source Sans 3", "Domino Sans", {})


def licence() -> str:
    """Both families have the Open Font License, so it stands once, under both notices."""
    notices = []
    for family in (SERIF, SANS):
        notice, terms = (files(family.package) / "LICENSE").read_text("utf-8").split("\n\n", 1)
        notices.append(f"{family.name}, as shipped here, is cut from {family.original}.\n{notice}")
    return "\n\n".join([*notices, terms])


def main() -> None:
    for_screens = _WESTERN + _SIGNS + _EUROPEAN
    screen_fonts = {
        SERIF.stem: SERIF.cut(for_screens, is_italic=False),
        f"{SERIF.stem}-italic": SERIF.cut(_WESTERN, is_italic=True, weight=400),
        SANS.stem: SANS.cut(for_screens, is_italic=False),
    }
    for name, font in screen_fonts.items():
        font.flavor = "woff2"
        font.save(FOLDER / f"{name}.woff2")
    for family in (SERIF, SANS):
        for is_italic in (False, True):
            font = family.cut(for_screens + _GREEK_AND_CYRILLIC, is_italic=is_italic)
            name = f"{family.stem}-italic" if is_italic else family.stem
            font.save(FOLDER / "paper" / f"{name}.ttf")
    (FOLDER / "licence.txt").write_text(licence(), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
