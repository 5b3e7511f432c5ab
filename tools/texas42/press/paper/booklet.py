"""The tutorial as a booklet: its rules and examples as one table plays, without what only works on a screen."""

from ...game.bids import MARK
from ...game.calls import Call
from ...game.house import HouseRules
from ...game.house_questions import HEADINGS, QUESTIONS, Question
from ..blocks.deal import Deal
from ..blocks.pictures import Diagram, Suits
from ..document.document import Document
from ..markup.boxes import Box
from ..markup.parts import Part
from ..mistakes import Mistakes
from .figures import drawn
from .flow import Flow, Node, paragraph
from .typesetter import Press, Typeset

_LEFT_OUT = "try-it"
_PAGES = 8
"""Two sheets, folded."""
_POINTS = (10, 9.5, 9)
_SPECIALS = {
    "nel-o": "It is a bid of 42 or more to lose every trick, with no trump. The bidder’s partner sits out.",
    "sevens": "It is a bid of 42 or more to win every trick. Each plays the tile nearest seven pips; the nearest wins.",
    "splash": "The bidder’s partner names trump and leads, and they must take every trick.",
    "plunge": "The bidder’s partner names trump and leads, and they must take every trick.",
}


def bound(tutorial: Document, rules: HouseRules, press: Press, mistakes: Mistakes) -> Typeset:
    """In the largest type that keeps it to two sheets. One that is longer in any type keeps the largest."""
    words = {"nodes": booklet(tutorial, rules, mistakes), "back": back_page(rules)}
    for points in _POINTS:
        pdf = press.pdf("booklet.typ", points=points, **words)
        if pdf.pages <= _PAGES:
            return pdf
    return press.pdf("booklet.typ", points=_POINTS[0], **words)


def booklet(tutorial: Document, rules: HouseRules, mistakes: Mistakes) -> list[Node]:
    def draw(flow: Flow, part: Part) -> list[Node]:
        match part:
            case Box(kind="house-rule" | "question"):
                return []
            case Box():
                title = paragraph([run | {"strong": True} for run in flow.runs(part.title)])
                return [{"kind": "whole", "nodes": [title, *flow.nodes(part.body)]}]
            case Diagram(_, "tally") if rules.goal != HouseRules().goal:
                return []
            case Suits(_, Call.DOUBLES) if Call.DOUBLES not in rules.calls(MARK):
                return []
        return drawn(flow, part) or []

    # A page is written for the screen, so what paper cannot take must not stop the build.
    flow = Flow(draw, mistakes.warn, rules)
    nodes: list[Node] = []
    for section in tutorial.sections:
        if section.anchor == _LEFT_OUT:
            continue
        if any(isinstance(part, Deal) for part in section.parts):
            nodes.append({"kind": "new-page"})  # so that the whole hand lies on facing pages
        if section.anchor:
            nodes.append({"kind": "heading", "level": section.level, "runs": flow.runs(section.title)})
        nodes += flow.nodes(section.body)
    return nodes


def back_page(rules: HouseRules) -> Node:
    """The table's rules. Whatever it has not settled is left for a pencil, and so is all of it without a club."""
    is_settled = bool(rules.stated or rules.words)
    rows: list[Node] = []
    for key, question in QUESTIONS.items():
        is_answered = is_settled and rules.answer(key) is not None
        if not is_answered:
            rows.append({"title": question.title, "choices": _to_tick(question)})
        elif key in HEADINGS:  # the answer to any other question is said with the one that it refines
            meaning = _SPECIALS.get(key, "") if rules.value(key) != question.standard else ""
            rows.append({"title": question.title, "rule": f"{rules.says(key)} {meaning}".strip()})
    if rules.words:
        rows.append({"title": "In our own words", "rule": rules.words})
    return {"title": "At our table" if is_settled else "What to ask your table", "rows": rows}


def _to_tick(question: Question) -> list[str]:
    """A long run of numbers is left as a blank, and a set of answers is given by ticking each."""
    labels = []
    for answer in question.answers:
        if answer.marks:
            labels.append("__ doubles, __ marks")
        elif answer.label.isdigit() and answer.value != question.standard and len(question.answers) > 2:
            labels.append("__")
        elif " or doubles" not in answer.label:
            labels.append(answer.label)
    return list(dict.fromkeys(labels))
