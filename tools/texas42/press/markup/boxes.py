"""Boxes: `::: name title` … `:::`. Each has a template of the same name in templates/boxes."""

from markdown_it.token import Token
from markupsafe import Markup

from ...game.phrases import unknown
from ..content.markdown import parse_inline, slug
from ..problems import ContentError
from .context import Context, Mention
from .roles import plain_text

NEEDS_TITLE = {
    "house-rule": True,
    "caution": False,
    "advice": False,
    "myth": True,
    "question": True,
    "doors": False,
    "side": True,
}


def render_box(context: Context, box: Token, body: Markup) -> Markup:
    name, place = box.info, box.meta["place"]
    if not name:
        return body  # a stray closing line, reported when the page was read
    if name not in NEEDS_TITLE:
        raise ContentError(unknown("box", name, NEEDS_TITLE))
    if NEEDS_TITLE[name] and not box.content:
        raise ContentError(f"A {name} box needs a title after its name.")
    anchor = ""
    if name == "house-rule":
        question = plain_text(parse_inline(box.content, place, context.problems))
        anchor = f"house-{slug(question)}"
        rule = Mention(question, f"{context.page.url}#{anchor}")
        if rule.url in (other.url for other in context.edition.house_rules):
            raise ContentError(f"This page already has a house rule called “{question}”.")
        context.edition.house_rules.append(rule)
    title = context.render_inline(context, box.content, place)
    return context.component(f"boxes/{name}", title=title, body=body, anchor=anchor)
