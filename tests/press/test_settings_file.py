"""The settings grammar reads ordinary YAML as a YAML library does."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from texas42.press import paths
from texas42.press.content.settings_file import Grammar
from texas42.press.mistakes import Place

WORDS = st.lists(st.sampled_from(["pie", "7", "Ann's", "a:", "#2", "#", '"no"', "é", "-", "[x]"]), min_size=1).map(
    " ".join
)
KEYS = st.sampled_from(["one", "two words", "nel-o"])


def plain(fields):
    return {field.key: plain(field.children) if field.children else field.text for field in fields}


def read(text):
    return plain(Grammar((), ()).read(text, Place(Path("a.yaml"), 1)))


def flattened(value):
    if isinstance(value, dict):
        return {key: flattened(one) for key, one in value.items()}
    return ", ".join(value) if isinstance(value, list) else " ".join(value.split())


@given(
    st.dictionaries(KEYS, WORDS | st.dictionaries(KEYS, WORDS, min_size=1), min_size=1),
    st.sampled_from([None, "'", '"']),
)
def test_whatever_a_yaml_library_writes(settings, quotes):
    assert read(yaml.safe_dump(settings, default_style=quotes, allow_unicode=True, width=1000)) == settings


@pytest.mark.parametrize(
    "text",
    [
        (paths.CONTENT / "class-kit.yaml").read_text(encoding="utf-8"),
        (paths.TEMPLATES / "club/club.yaml").read_text(encoding="utf-8"),
        "---\nleave out: [numbers, 'tracker']  # ours\n",
        "leave out:\n- numbers\n- tracker # for now\nname: A\n",
        'rules: {all pass: forced bid, plunge: "4 doubles, 4 marks"}\n',
        "rules:\n scoring: points\n sevens: yes\n",
        "words: >-\n  # one\n\n  two\nafter: it\n",
    ],
    ids=lambda text: text[:20],
)
def test_forms_that_people_type(text):
    assert read(text) == flattened(yaml.load(text, yaml.BaseLoader))
