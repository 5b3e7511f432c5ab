"""The `texas42` command."""

import argparse
import gc
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from .game.errors import GameError
from .game.score import MARKS_IN_GAME
from .game.tricks import resolve_trick
from .odds.chances import chance
from .odds.evaluator.verdict import evaluate_hand
from .press import paths
from .press.mistakes import BuildError
from .press.starter import book_around, copy_content, copy_page, start_club
from .terminal import answers, odds
from .terminal.console import tell
from .version import __version__


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console cannot show curly quotes
    gc.set_threshold(50_000)  # a build makes many small objects and few cycles
    sys.setswitchinterval(0.0005)  # or the typesetter's thread spends longer waiting for its turn than working
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
        gc.freeze()  # or Python would search all that was built for cycles, on its way out
    except (GameError, BuildError, odds.UnknownFigureError) as error:
        tell(error, sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        tell(
            f"Texas 42 needs the package “{error.name}”, which is missing. Install Texas 42 again with pip.", sys.stderr
        )
        return 2
    except KeyboardInterrupt:
        tell("Stopped.", sys.stderr)
        return 130
    except OSError as error:
        tell(f"{error.filename or 'The folder you are in'}: {error.strerror}.", sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="texas42", description="The rules and exact odds of the domino game 42.")
    parser.add_argument("--version", action="version", version=f"texas42 {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, summary: str, *, prints: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        sub.set_defaults(run=run)
        if prints:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    build = command("build", _build, "count every hand and write the site")
    build.add_argument("--out", type=Path, metavar="DIR", help="where to write (default: site)")
    source = build.add_mutually_exclusive_group()
    source.add_argument("--content", type=Path, metavar="DIR", help="a club's folder, if you are not working in it")
    source.add_argument("--built-in", action="store_true", help="build the built-in book, even over a club's site")
    build.add_argument("--base-url", default="", metavar="URL", help="public address, for the QR code and sitemap")
    build.add_argument("--serve", action="store_true", help="preview, and rebuild on every save")
    build.add_argument("--port", type=int, default=8042, help="for --serve (default: 8042)")

    new = command("new", _new, "start a club's folder, which lies over the built-in book")
    new.add_argument("folder", type=Path, metavar="DIR")

    copy = command("copy", _copy, "copy one page of the book into a club's folder, to edit")
    copy.add_argument("page", metavar="PAGE", help="such as tutorial")
    copy.add_argument("folder", type=Path, metavar="DIR")

    init = command("init", _init, "copy out the whole book, to keep as your own")
    init.add_argument("folder", type=Path, metavar="DIR")

    tables = command("odds", _odds, "print the exact figures", prints=True)
    tables.add_argument("prefixes", nargs="*", metavar="PREFIX", help="such as hand, pull or trumps.held_3")

    asked = command("chance", _chance, "count the exact chance of anything in a deal", prints=True)
    asked.add_argument("question", nargs="+", metavar="QUESTION", help='such as "you have 4 or more doubles"')

    trick = command("trick", _trick, "say who wins a trick, and why", prints=True)
    trick.add_argument(
        "--trump", required=True, metavar="CALL", help="blanks to sixes, doubles, follow-me, nel-o, sevens…"
    )
    trick.add_argument("tiles", nargs="+", metavar="TILE", help="the tiles in the order played")

    hand = command("hand", _hand, "say what to bid on a hand, and why", prints=True)
    hand.add_argument("tiles", nargs="+", metavar="TILE", help="seven tiles")
    hand.add_argument("--standing", metavar="BID", help="the bid to beat")
    hand.add_argument("--partner", action="store_true", help="the standing bid is partner's")
    hand.add_argument("--forced", action="store_true", help="the others passed and you must bid")
    hand.add_argument("--score", metavar="WE-THEY", help="the score of the game, such as 5-6")
    hand.add_argument("--goal", type=int, default=MARKS_IN_GAME, metavar="N", help="marks to win, or 250 for points")
    hand.add_argument("--turn", type=int, metavar="N", help="when you speak: 1 is first, and 4 is the shaker")
    return parser


def _build(options: argparse.Namespace) -> None:
    # Imported here so that the quick commands do not load Jinja and Typst.
    from .press.builder import builder
    from .press.output import holds_own_book

    here = None if options.content or options.built_in else book_around(Path.cwd())
    content = options.content or here
    out = options.out or (here or Path()) / "site"
    build = builder(out, content or paths.CONTENT, options.base_url)
    if not (content or options.built_in or options.serve) and holds_own_book(build.out):
        raise BuildError(
            f"{out} may hold a site built from your own content, which the built-in book would replace. "
            "Add --content and your folder. If you do want the built-in book, add --built-in, or name another --out."
        )
    since = perf_counter()

    def report(stage: str) -> None:
        nonlocal since
        tell(f"{stage:<45} {perf_counter() - since:5.2f} s")
        since = perf_counter()

    if options.serve:
        from .press.preview.server import serve

        serve(build, options.port, report)
    else:
        build.run(report)
        tell(f"The site is in {build.out}\nOpen {(build.out / 'index.html').as_uri()}, or preview it with --serve.")


def _new(options: argparse.Namespace) -> None:
    start_club(paths.real(options.folder))
    tell(f"Edit {options.folder / 'club.yaml'}. {_how_to_build(options.folder)}")


def _copy(options: argparse.Namespace) -> None:
    copy = copy_page(options.page, paths.real(options.folder))
    tell(f"{copy} now stands in for the book’s page, and upgrades will not change it. Delete it to go back.")


def _init(options: argparse.Namespace) -> None:
    copy_content(paths.real(options.folder))
    tell(f"The whole book is in {options.folder}, ready to edit. {_how_to_build(options.folder)}")


def _how_to_build(folder: Path) -> str:
    return f'Then run these two commands, which write the site to {folder / "site"}:\n  cd "{folder}"\n  texas42 build'


def _odds(options: argparse.Namespace) -> None:
    tell(_json(odds.as_json(options.prefixes)) if options.json else odds.as_text(options.prefixes))


def _chance(options: argparse.Namespace) -> None:
    figure = chance(" ".join(options.question))
    tell(_json({"question": figure.question, **figure.as_json()}) if options.json else odds.one_figure(figure))


def _trick(options: argparse.Namespace) -> None:
    trick = resolve_trick(options.trump, " ".join(options.tiles))
    tell(_json(answers.trick_json(trick)) if options.json else answers.trick_text(trick))


def _hand(options: argparse.Namespace) -> None:
    if options.partner and not options.standing:
        raise GameError("--partner says whose bid it is, so give that bid too, as in --standing 31.")
    verdict = evaluate_hand(
        " ".join(options.tiles),
        standing=options.standing,
        partner=options.partner,
        forced=options.forced,
        turn=options.turn,
        score=options.score,
        goal=options.goal,
    )
    tell(_json(answers.hand_json(verdict)) if options.json else answers.hand_text(verdict))


def _json(answer: object) -> str:
    return json.dumps(answer, indent=2)
