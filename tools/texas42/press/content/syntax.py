"""The Markdown that pages are written in: CommonMark, GitHub's additions, roles and boxes."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin
from mdit_py_plugins.myst_role.index import myst_role

from .comments import EMPTIED

MAX_NESTING = 20

InlineRule = Callable[[StateInline, bool], bool]

_MAILBOX = re.compile(r"\w[\w.+'’&-]*$")
_REST_OF_MAILBOX = re.compile(r"_[\w.+'’&-]*(?=@[\w-]+\.)")
_MAIL_HOST = re.compile(r"@[\w-]+(?:\.[\w-]*[^\W_])+")
_NAME_AND_WORDS = re.compile(r"\[[^\]]+\]: *(?![<#\s]|$|[a-z]+:|[^@\s]*\.[a-z]\w*(?:#\S*)?(?:\s|$))", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<br\s*/?>\n?", re.IGNORECASE)


def _located(rule: InlineRule) -> InlineRule:
    """Have an inline rule note how many lines into its paragraph it matched."""

    def located(state: StateInline, silent: bool) -> bool:
        first = len(state.tokens)
        start = state.pos
        matched = rule(state, silent)
        for token in state.tokens[first:] if matched else ():
            if token.type != "text":
                token.meta.setdefault("offset", state.src.count("\n", 0, start))
        return matched

    return located


def _role(state: StateInline, silent: bool) -> bool:
    return state.src[state.pos] == "{" and myst_role(state, silent)


def _break_or_comment(state: StateInline, silent: bool) -> bool:
    """The only HTML that is understood. Any other stays text."""
    found = _LINE_BREAK.match(state.src, state.pos) or EMPTIED.match(state.src, state.pos)
    if found and found.re is _LINE_BREAK and not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end() if found else state.pos
    return bool(found)


def _comment_block(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """A comment on lines of its own, which may hold blank lines, boxes and examples."""
    found = EMPTIED.match(state.src, state.bMarks[first] + state.tShift[first], state.eMarks[last - 1])
    end = first + found[0].count("\n") if found else first
    if not found or state.src[found.end() : state.eMarks[end]].strip():
        return False
    if not silent:
        state.line = end + 1
    return True


def _mail_address(state: StateInline, silent: bool) -> bool:
    """The plugin's rule would start the address after any underscore, apostrophe or accent in it."""
    if state.src[state.pos] not in "_@" or state.linkLevel or not (mailbox := _MAILBOX.search(state.pending[-100:])):
        return False
    if not (found := _REST_OF_MAILBOX.match(state.src, state.pos) or _MAIL_HOST.match(state.src, state.pos)):
        return False
    if found.re is _REST_OF_MAILBOX and not silent:
        state.pending += found[0]
    elif not silent:
        address = mailbox[0] + found[0]
        state.pending = state.pending.removesuffix(mailbox[0])
        state.push("link_open", "a", 1).attrs = {"href": state.md.normalizeLink("mailto:" + address.replace("’", "'"))}
        state.push("text", "", 0).content = address
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _reference(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """“[Bob]: 555-1234” would define a link and vanish. It is one only if what follows could be an address."""
    line = state.src[state.bMarks[first] + state.tShift[first] : state.eMarks[first]]
    return not _NAME_AND_WORDS.match(line) and rules_block.reference(state, first, last, silent)


def _parser() -> MarkdownIt:
    # The parser drops what lies deeper than its own limit, which counts a list twice. Ours must be reached first.
    options = {"html": False, "typographer": True, "tasklists": True, "maxNesting": 3 * MAX_NESTING}
    parser = MarkdownIt("commonmark", options)
    parser.enable(["table", "strikethrough", "smartquotes"]).disable("code")  # an indented paragraph is still one
    parser.use(container_plugin, "box", validate=lambda _info, _marker: True)
    parser.use(footnote_plugin, inline=False).use(gfm_autolink_plugin)
    parser.block.ruler.before("table", "comment", _comment_block)
    parser.block.ruler.at("reference", _reference)
    parser.inline.ruler.after("text", "mail_address", _mail_address)
    parser.inline.ruler.before("autolink", "break_or_comment", _break_or_comment)
    parser.inline.ruler.before("backticks", "myst_role", _located(_role))
    parser.inline.ruler.at("link", _located(rules_inline.link))
    parser.inline.ruler.at("image", _located(rules_inline.image))
    return parser


PARSER = _parser()
