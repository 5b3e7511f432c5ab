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
from ..mistakes import Mistakes
from .class_deals import at_table
from .class_plan import Meeting, Passage, read_plan
from .figures import drawn, example, row
from .flow import Flow, Node, paragraph, plain

T = TypeVar("T")


def class_kit(edition: Edition, mistakes: Mistakes) -> list[Node]:
    rules = edition.book.rules
    meetings = read_plan(edition, mistakes)
    # A page is written for the screen, so what paper cannot take must not stop the build.
    kit = _Kit(edition, Flow(drawn, mistakes.warn, rules), mistakes)
    placed = {key for meeting in meetings for key in meeting.rules}
    rest = [key for key in HEADINGS if key not in placed and rules.says(key) != HouseRules().says(key)]
    return [kit.meeting(meeting, meeting.rules + rest * (meeting is meetings[-1])) for meeting in meetings]


@dataclass(frozen=True)
class _Kit:
    edition: Edition
    flow: Flow
    mistakes: Mistakes

    def meeting(self, meeting: Meeting, keys: Sequence[str]) -> Node:
        def printable(words: str) -> str:
            return self.flow.printable(words, meeting.place)

        shown = groupby(self._each(meeting.show, _Kit._shown, "drawn tiles or a trick"), lambda one: one[0])
        return {
            "name": printable(meeting.name),
            "title": printable(meeting.title),
            "show": [topic | {"nodes": [node for _, nodes in group for node in nodes]} for topic, group in shown],
            "rules": [rule for key in keys if (rule := self.edition.book.rules.says(key))],
            "deals": self._each(meeting.deals, _Kit._slips, "a deal"),
            "then": printable(meeting.then),
            "questions": self._each(
                meeting.worksheet, _Kit._question, "a lesson, trick, follow, or deal with a choice"
            ),
            "handouts": [{"title": title, "address": file} for title, file in meeting.handouts],
            "reading": list(map(self._link, meeting.reading)),
        }

    def _each(
        self, passages: Sequence[Passage], make: Callable[["_Kit", Passage, Part], T | None], wanted: str
    ) -> list[T]:
        made = []
        for passage in passages:
            if part := at_table(passage.example, self.edition.book.rules):
                if node := make(self, passage, part):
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
        title = passage.chapter + f", under “{passage.section.title.text}”" * bool(passage.section.anchor)
        return {"title": self.flow.printable(title, passage.place), "address": passage.address}

    def _shown(self, passage: Passage, part: Part) -> tuple[Node, list[Node]] | None:
        """A section's idea in words, and its example."""
        if not isinstance(part, Tiles | Suits | Trick | Follow):
            return None
        section = passage.section
        idea = [paragraph(plain(self._words(section.opening, passage)))]
        if not section.opening:  # as with the rule of nine
            idea = [node for one in section.parts if isinstance(one, Lines) for node in drawn(self.flow, one) or ()]
        return {"title": self._title(passage), "idea": idea}, drawn(self.flow, part) or []

    def _slips(self, passage: Passage, deal: Part) -> Node | None:
        if not isinstance(deal, Deal):
            return None

        def words(prose: Prose) -> str:
            return self._words(prose, passage)

        call = deal.start.call
        section = passage.section
        shaker = list(deal.auction)[-1]
        advice = [box for box in section.parts if isinstance(box, Box) and box.kind == "advice"]
        point = [section.opening] if section.opening else [one for box in advice[:1] for one in (box.title, box.body)]
        slips = []
        for seat in Seat:
            bid = deal.auction[seat]
            duties = ["Shaker."] * (seat is shaker) + [f"Bid {bid_name(bid)}." if bid else "Pass."]
            if seat is deal.won.bidder and deal.special:
                duties[-1] = f"{deal.special} for {bid_name(bid)}."
            if seat is deal.won.bidder.after(2 if deal.special else 0):
                duties.append(f"Name {call.spoken}.")
            duties += ["Lead."] * (seat is deal.start.leader) + ["Sit out."] * (seat not in deal.start.players)
            tiles = [tile.index for tile in deal.start.hands[seat]]
            slips.append({"seat": seat.label, "duties": " ".join(duties), "tiles": tiles})
        address = self.edition.base_url and self.edition.base_url + passage.address
        habits = [one.measured.sentence for one in section.parts if isinstance(one, Habit)]
        prices = [self.edition.book.rules.says(key) for key in ("splash", "plunge") if deal.special]
        return {
            "title": self._title(passage),
            "point": " ".join(filter(None, [*habits[:1], *map(words, point), *prices])),
            "slips": slips,
            "play": list(_play(deal, words)),
            "ending": _ending(deal),
            "link": self._link(passage),
            "qr": _qr(address) if address else None,
        }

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
            case Deal() if choice := _choice(part, lambda prose: self._words(prose, passage)):
                asked, answer = choice
            case _:
                return None
        return {"asked": asked, "answer": answer}


def _asking(call: Contract, words: str) -> Node:
    return paragraph(plain(f"{call.headline}. ", strong=True) + plain(words))


def _on_table(tiles: Sequence[Tile], call: Contract | None, seats: Sequence[Seat]) -> Node:
    return row("Trick" if len(tiles) > 1 else "Led", tiles, call, under=[seat.label for seat in seats[: len(tiles)]])


def _spelt(tiles: Sequence[Tile]) -> str:
    return " ".join(map(str, tiles))


def _play(deal: Deal, words: Callable[[Prose], str]) -> Iterator[Node]:
    """Each trick, with the notes of all its steps."""
    for _, group in groupby((step for step in deal.steps if step.plays), lambda step: step.number):
        steps = list(group)
        position = steps[-1].position
        notes = (words(step.note) for step in steps)
        yield {"leader": position.leader.label, "tiles": _spelt(position.table), "note": " ".join(filter(None, notes))}


def _ending(deal: Deal) -> str:
    outcome = deal.steps[-1].outcome if deal.steps else Outcome.OPEN
    return "Play on from there." if outcome is Outcome.OPEN else f"Result: {outcome}."


def _lesson(lesson: Exercise, flow: Flow) -> tuple[list[Node], str]:
    call = lesson.call
    answers = [option.answer for option in lesson.options]
    tiles = [answer for answer in answers if isinstance(answer, Tile)]
    leader, table = lesson.scene.trick if lesson.scene else (Seat.YOU, ())
    rows = [_on_table(table, call, leader.round)] * bool(table) + [row("Hand", lesson.hand, call)] * bool(lesson.hand)
    headline = plain(f"{call.headline}. ", strong=True) if call and lesson.names_call else []
    asked = [paragraph(headline + flow.runs(lesson.ask)), *([example(rows)] if rows else [])]
    if not tiles:
        asked.append(paragraph(plain("\N{EM SPACE} ".join(str(one).replace(" ", "\xa0") for one in answers))))
    right = lesson.right
    return asked, f"{'The ' * bool(tiles)}{listed((option.answer for option in right), 'or')}. {right[0].says}"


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
            ask += " What do you play?" * ("?" not in ask)
            rows = [_on_table(position.table, call, position.order)] * bool(step.plays)
            rows.append(row("Hand", position.hands[Seat.YOU], call))
            answer = f"The book plays the {step.turn.right[0].answer}. {words(following.note)}"
            return [_asking(call, " ".join([*story, ask])), example(rows)], answer
    return None


@lru_cache(maxsize=64)
def _qr(address: str) -> str:
    """As SVG. Choosing among the eight masks would take most of the time, and any of them scans."""
    drawing = segno.make_qr(address, mask=2).svg_inline(border=0, omitsize=True)
    return drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
