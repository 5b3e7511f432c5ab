"""A class's meetings, slips and worksheets, from the examples that its plan names."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import TypeVar

import segno

from ...game.bids import bid_name
from ...game.contracts import Contract
from ...game.house import HouseRules
from ...game.house_questions import HEADINGS
from ...game.phrases import counted, listed
from ...game.scoring import Outcome
from ...game.seats import Seat
from ...game.tiles import Tile
from ..blocks.deal import Deal
from ..blocks.examples import Follow, Trick
from ..blocks.exercises.exercise import Exercise
from ..blocks.habits import Habit
from ..blocks.listings import Lines
from ..blocks.pictures import Suits, Tiles
from ..edition import Edition
from ..markup.boxes import Box
from ..markup.parts import Part, Prose
from ..mistakes import Mistakes, Place
from .class_deals import at_table
from .class_plan import Meeting, Passage, read_plan
from .class_script import script
from .figures import drawn, example, row
from .flow import Flow, Node, paragraph, plain

T = TypeVar("T")


def class_kit(edition: Edition, mistakes: Mistakes) -> list[Node]:
    rules = edition.book.rules
    meetings = read_plan(edition, mistakes)
    # A page is written for the screen, so what paper cannot take must not stop the build.
    kit = _Kit(edition, Flow(drawn, mistakes.warn, rules), mistakes)
    placed = {key for meeting in meetings for key in meeting.rules}
    unusual = [key for key in HEADINGS if rules.says(key) != HouseRules().says(key)]
    unplaced = [key for key in unusual if key not in placed]
    nodes = []
    for meeting in meetings:
        # The last meeting also teaches any rule of the table's that the plan has no place for.
        keys = meeting.rules + unplaced if meeting is meetings[-1] else meeting.rules
        nodes.append(kit.meeting(meeting, keys))
    return nodes


@dataclass(frozen=True)
class _Kit:
    edition: Edition
    flow: Flow
    mistakes: Mistakes

    def meeting(self, meeting: Meeting, keys: Sequence[str]) -> Node:
        def printable(words: str) -> str:
            return self.flow.printable(words, meeting.place)

        topics = self._topics(meeting.show)
        rules = [self.edition.book.rules.says(key) for key in keys]
        return {
            "name": printable(meeting.name),
            "title": printable(meeting.title),
            "script": self._script(meeting),
            "show": topics,
            "rules": [rule for rule in rules if rule],
            "deals": self._each(meeting.deals, self._slips, "a deal"),
            "then": printable(meeting.then),
            "questions": self._each(
                meeting.worksheet, self._question, "a lesson, trick, follow, or deal with a choice"
            ),
            "handouts": [self._reference(title, file) for title, file in meeting.handouts],
            "reading": list(map(self._link, meeting.reading)),
        }

    def _script(self, meeting: Meeting) -> Node | None:
        if meeting.script:
            with self.mistakes.at(Place(meeting.script)):
                return script(meeting.script, self.edition.book, self.mistakes)
        return None

    def _topics(self, passages: Sequence[Passage]) -> list[Node]:
        """Examples that come one after another from the same section share its title and its idea."""
        shown = self._each(passages, self._shown, "drawn tiles, a trick, or a deal with a choice")
        topics = []
        for topic, group in groupby(shown, lambda one: one[0]):
            examples = [node for _, nodes in group for node in nodes]
            topics.append(topic | {"nodes": examples})
        return topics

    def _each(self, passages: Sequence[Passage], make: Callable[[Passage, Part], T | None], wanted: str) -> list[T]:
        """`make` gives None for the wrong kind of example, and `wanted` names the right kind."""
        made = []
        for passage in passages:
            part = at_table(passage.example, self.edition.book.rules)
            if part is None:
                continue
            if node := make(passage, part):
                made.append(node)
            else:
                is_own = passage.place.path.is_relative_to(self.edition.book.folder)
                complain = self.mistakes.add if is_own else self.mistakes.warn
                complain(passage.place, f"Example {passage.number} of {passage.address} is not {wanted}.")
        return made

    def _words(self, prose: Prose, passage: Passage) -> str:
        return self.flow.text(prose, passage.place)

    def _title(self, passage: Passage) -> str:
        return self.flow.printable(passage.section.title.text, passage.place)

    def _link(self, passage: Passage) -> Node:
        title = passage.chapter
        if passage.section.anchor:
            title += f", under “{passage.section.title.text}”"
        return self._reference(self.flow.printable(title, passage.place), passage.address)

    def _reference(self, title: str, address: str) -> Node:
        """Nobody types an address from paper. Without the site's own there is nothing to scan, and the name must do."""
        if not self.edition.base_url:
            return {"title": title, "url": None}
        url = self.edition.base_url + address
        return {"title": title, "url": url, "qr": _qr(url)}

    def _shown(self, passage: Passage, part: Part) -> tuple[Node, list[Node]] | None:
        """A section's idea in words, and its example."""
        if isinstance(part, Deal):
            return self._shown_choice(passage, part)
        if not isinstance(part, Tiles | Suits | Trick | Follow):
            return None
        section = passage.section
        idea = []
        if section.opening:
            idea.append(paragraph(plain(self._words(section.opening, passage))))
        else:  # as with the rule of nine
            for one in section.parts:
                if isinstance(one, Lines):
                    idea += drawn(self.flow, one) or []
        return {"title": self._title(passage), "idea": idea}, drawn(self.flow, part) or []

    def _shown_choice(self, passage: Passage, deal: Deal) -> tuple[Node, list[Node]] | None:
        choice = _choice(deal, lambda prose: self._words(prose, passage))
        if choice is None:
            return None
        asked, answer = choice
        topic: Node = {"title": self._title(passage), "idea": [paragraph(plain(self._point(passage, deal)))]}
        return topic, [*asked, paragraph(plain(answer))]

    def _slips(self, passage: Passage, deal: Part) -> Node | None:
        if not isinstance(deal, Deal):
            return None
        return {
            "title": self._title(passage),
            "point": self._point(passage, deal),
            "slips": [_slip(deal, seat) for seat in Seat],
            "play": list(_play(deal, lambda prose: self._words(prose, passage))),
            "ending": _ending(deal),
            "link": self._link(passage),
        }

    def _point(self, passage: Passage, deal: Deal) -> str:
        """What a deal teaches: its section's first habit, and the opening paragraph or else the first advice."""
        section = passage.section
        habits = [part for part in section.parts if isinstance(part, Habit)]
        advice = [part for part in section.parts if isinstance(part, Box) and part.kind == "advice"]
        sentences = []
        if habits:
            sentences.append(habits[0].measured.sentence)
        if section.opening:
            sentences.append(self._words(section.opening, passage))
        elif advice:
            sentences.append(self._words(advice[0].title, passage))
            sentences.append(self._words(advice[0].body, passage))
        if deal.special:
            sentences += [self.edition.book.rules.says(key) for key in ("splash", "plunge")]
        return " ".join(filter(None, sentences))

    def _question(self, passage: Passage, part: Part) -> Node | None:
        match part:
            case Exercise():
                asked, answer = _lesson(part, self.flow)
            case Follow(call=call, led=led, hand=hand, legal=legal, why=why):
                rows = [row("Led", [led], call), row("Hand", hand, call)]
                asked = [_asking(call, "Circle every tile that you may play."), example(rows)]
                answer = f"The {listed(legal, 'or')}. {why.duty}"
            case Trick(trick=trick):
                ask = _asking(trick.call, "The first tile was led. Circle the winner, and add up the trick.")
                asked = [ask, example([row("", trick.tiles, trick.call)])]
                answer = f"The {trick.tiles[trick.winner]}, for {counted(trick.points, 'point')}."
            case Deal():
                choice = _choice(part, lambda prose: self._words(prose, passage))
                if choice is None:
                    return None
                asked, answer = choice
            case _:
                return None
        return {"asked": asked, "answer": answer}


def _slip(deal: Deal, seat: Seat) -> Node:
    """One player's tiles, and what that player is to say and do."""
    bid = deal.auction[seat]
    bidder = deal.won.bidder
    *_, shaker = deal.auction
    namer = bidder.partner if deal.special else bidder
    duties = []
    if seat is shaker:
        duties.append("Shaker.")
    if seat is bidder and deal.special:
        duties.append(f"{deal.special} for {bid_name(bid)}.")
    elif bid:
        duties.append(f"Bid {bid_name(bid)}.")
    else:
        duties.append("Pass.")
    if seat is namer:
        duties.append(f"Name {deal.start.call.spoken}.")
    if seat is deal.start.leader:
        duties.append("Lead.")
    if seat not in deal.start.players:
        duties.append("Sit out.")
    tiles = [tile.index for tile in deal.start.hands[seat]]
    return {"seat": seat.label, "duties": " ".join(duties), "tiles": tiles}


def _asking(call: Contract, words: str) -> Node:
    return paragraph(plain(f"{call.headline}. ", strong=True) + plain(words))


def _on_table(tiles: Sequence[Tile], call: Contract | None, seats: Sequence[Seat]) -> Node:
    label = "Trick" if len(tiles) > 1 else "Led"
    players = [seat.label for seat in seats[: len(tiles)]]
    return row(label, tiles, call, under=players)


def _spelt(tiles: Sequence[Tile]) -> str:
    return " ".join(map(str, tiles))


def _play(deal: Deal, words: Callable[[Prose], str]) -> Iterator[Node]:
    """Each trick, with the notes of all its steps."""
    with_plays = [step for step in deal.steps if step.plays]
    for _, group in groupby(with_plays, lambda step: step.number):
        steps = list(group)
        position = steps[-1].position
        notes = (words(step.note) for step in steps)
        yield {"leader": position.leader.label, "tiles": _spelt(position.table), "note": " ".join(filter(None, notes))}


def _ending(deal: Deal) -> str:
    outcome = deal.steps[-1].outcome if deal.steps else Outcome.OPEN
    return "Play on from there." if outcome is Outcome.OPEN else f"Result: {outcome}."


def _lesson(lesson: Exercise, flow: Flow) -> tuple[list[Node], str]:
    call = lesson.call
    scene = lesson.scene
    headline = plain(f"{call.headline}. ", strong=True) if call and lesson.names_call else []
    asked = [paragraph(headline + flow.runs(lesson.ask))]

    rows = []
    if scene and scene.tiles:
        rows.append(_on_table(scene.tiles, call, scene.leader.round))
    if lesson.hand:
        rows.append(row("Hand", lesson.hand, call))
    if rows:
        asked.append(example(rows))

    answers = [option.answer for option in lesson.options]
    right = listed((option.answer for option in lesson.right), "or")
    reply = lesson.right[0].says
    if any(isinstance(answer, Tile) for answer in answers):
        return asked, f"The {right}. {reply}"
    unbroken = [str(answer).replace(" ", "\N{NO-BREAK SPACE}") for answer in answers]
    asked.append(paragraph(plain("\N{EM SPACE} ".join(unbroken))))
    return asked, f"{right}. {reply}"


def _choice(deal: Deal, words: Callable[[Prose], str]) -> tuple[list[Node], str] | None:
    """The first moment at which the book weighs your tile against another."""
    for step, following in pairwise(deal.steps):
        if step.turn and step.instead:
            position = step.position
            call = deal.start.call
            bidder = deal.won.bidder.label
            story = [f"{bidder} bid {bid_name(deal.won.bid)}."]
            story += [f"{leader.label} led, and it went {_spelt(tiles)}." for leader, tiles in position.tricks[:-1]]
            ask = words(step.note)
            if "?" not in ask:
                ask += " What do you play?"
            rows = []
            if step.plays:
                rows.append(_on_table(position.table, call, position.order))
            rows.append(row("Hand", position.hands[Seat.YOU], call))
            answer = f"The book plays the {step.turn.right[0].answer}. {words(following.note)}"
            return [_asking(call, " ".join([*story, ask])), example(rows)], answer
    return None


@lru_cache(maxsize=64)
def _qr(address: str) -> str:
    """As SVG. Choosing among the eight masks would take most of the time, and any of them scans."""
    drawing = segno.make_qr(address, mask=2).svg_inline(border=0, omitsize=True)
    return drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
