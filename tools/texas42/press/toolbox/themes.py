"""The path that training follows, in the order of what wins. The drills and the puzzles hang from its themes."""

from dataclasses import dataclass

from ...odds.measured import habits, measurements

_ON_BIDDING = "Add up the hand before you speak, and remember that passing can lose a mark too."
_ON_CALLING = "Try each number as trump, since your longest suit is not always the best."
_ON_COUNTING = "Before you play late in a hand, name the trumps and the count that are still out."
_ON_EXCEPTIONS = "Ask which count tile will decide the hand, and play for that one."


@dataclass(frozen=True)
class Theme:
    name: str
    title: str
    address: str
    """Its passage in the book."""
    drill: str = ""
    has_puzzles: bool = True
    group: str = ""
    """Only a habit has one."""
    lesson: str = ""
    """The one thing to remember, which for a habit is its own sentence."""


def _rule(drill: str, title: str, address: str) -> Theme:
    return Theme(drill, title, address, drill, has_puzzles=False)


def _habits(*names: str) -> list[Theme]:
    known = [(name, habits()[name]) for name in names]
    return [Theme(name, one.title, one.address, "habit", group=one.group, lesson=one.sentence) for name, one in known]


def _path() -> dict[str, list[Theme]]:
    worths = {name: one.gain for name in habits() if (one := measurements().get(f"worth-of-{name}"))}
    rare = [name for name in habits() if name not in worths]
    return {
        "The rules": [
            _rule("led", "Which suit was led?", "tutorial.html#lead"),
            _rule("legal", "Which tiles may I play?", "tutorial.html#follow"),
            _rule("winner", "Who wins, and how many points?", "tutorial.html#winner"),
            _rule("made", "Made or set?", "tutorial.html#scoring"),
        ],
        "The habits": _habits(*sorted(worths, key=lambda name: worths[name], reverse=True)),
        "Bidding": [
            Theme("bid", "Bid or pass", "winning-hands.html#rule-of-nine", "nine", lesson=_ON_BIDDING),
            Theme("call", "Name trump", "winning-hands.html#rule-of-nine", "call", lesson=_ON_CALLING),
        ],
        "Keeping track": [
            Theme(
                "counting", "Count the trumps and the count", "reading.html#counting-trumps", "out", lesson=_ON_COUNTING
            ),
            _rule("void", "Who cannot hold this tile?", "reading.html#voids"),
        ],
        "Exceptions": [
            Theme("exceptions", "When to break a habit", "reading.html#three-reads", lesson=_ON_EXCEPTIONS),
            *_habits(*rare),
        ],
    }


PATH = _path()
THEMES = {theme.name: theme for themes in PATH.values() for theme in themes}
DRILLS = list(dict.fromkeys(theme.drill for theme in THEMES.values() if theme.drill))
