"""The written puzzles, as the data that training loads. Each is a `Puzzle`, as web/coach/problems/puzzles.js has it."""

from collections.abc import Iterable, Iterator

from ...game.seats import Seat
from ...game.tiles import Tile
from ..blocks.exercises.exercise import Exercise
from ..blocks.exercises.problem import Problem
from ..blocks.exercises.puzzle import Puzzle
from ..blocks.scene import Played
from ..content.book import PUZZLES
from ..edition import Edition

Data = dict[str, object]


def written_puzzles(edition: Edition) -> list[Data]:
    return list(_puzzles(edition)) if PUZZLES in edition.documents else []


def _puzzles(edition: Edition) -> Iterator[Data]:
    for section in edition.documents[PUZZLES].sections:
        exercises = [part for part in section.parts if isinstance(part, Exercise)]
        for place, one in enumerate(exercises, start=1):
            if isinstance(one, Problem | Puzzle):
                position = _problem(one) if isinstance(one, Problem) else _ending(one)
                yield (
                    {"name": one.name or f"{section.anchor}-{place}", "stage": section.anchor}
                    | _answers(one)
                    | position
                )


def _answers(exercise: Exercise) -> Data:
    options = [option.as_json for option in exercise.options if option.verdict != "refused"]
    answers: Data = {"options": options, "note": exercise.note.text}
    if exercise.when:
        answers["rules"] = " ".join(map("=".join, exercise.when.choices))
    return answers


def _problem(problem: Problem) -> Data:
    auction = problem.auction
    bids = ",".join(str(bid or "pass") for bid in auction.bids)
    settings = {"shaker": str(auction.shaker.value), "bids": bids}
    if problem.call is None:
        theme = "call" if auction.is_over else "bid"
        return {"theme": theme, "settings": settings | {"hand": _written(problem.hand)}}
    play = _play(problem, [*problem.tricks, problem.scene.trick])
    return {"theme": problem.kept_habit or "exceptions", "settings": settings | play}


def _ending(puzzle: Puzzle) -> Data:
    ending = puzzle.ending
    settings = {"leader": str(ending.won.bidder.value), "bid": str(ending.won.bid)}
    clue = " ".join([f"Still out: {' '.join(map(str, ending.unseen))}.", *puzzle.voids])
    return {"theme": "counting", "clue": clue, "settings": settings | _play(puzzle, ending.now.tricks)}


def _play(exercise: Problem | Puzzle, tricks: Iterable[Played]) -> dict[str, str]:
    """The settings of a link to the play so far. Its hand is all seven of the reader's tiles."""
    players = exercise.scene.players if exercise.scene else ()
    played: list[Tile] = []
    hand = list(exercise.hand)
    for leader, tiles in tricks:
        order = [seat for seat in leader.round if seat in players]
        played += tiles
        hand += [tile for seat, tile in zip(order, tiles, strict=False) if seat is Seat.YOU]
    return {"hand": _written(hand), "trump": str(exercise.call), "played": _written(played)}


def _written(tiles: Iterable[Tile]) -> str:
    return ",".join(map(str, tiles))
