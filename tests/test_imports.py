"""Imports run one way, in Python and in the scripts."""

import ast
import re
import subprocess
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.support.books import ROOT
from texas42.press.browser.script_text import without_comments
from texas42.press.paths import SCRIPTS

PYTHON_LAYERS = ["version", "game", "odds", "terminal", "press", "cli", "__main__", "__init__"]
PRESS_LAYERS = [
    "__init__",
    "paths",
    "mistakes",
    "memory",
    "content",
    "art",
    "toolbox",
    "markup",
    "blocks",
    "document",
    "edition",
    "attachments",
    "paper",
    "browser",
    "html",
    "site",
    "output",
    "builder",
    "starter",
    "preview",
]
SCRIPT_LAYERS = [
    "data",
    "game",
    "odds",
    "bidding",
    "engine",
    "coach",
    "lookup",
    "ui",
    "book",
    "exercises",
    "evaluator",
    "record",
    "play",
    "review",
    "train",
    "tracker",
    "chance",
    "score",
    "offline",
    "entries",
]


def python_imports():
    found = {}
    for path in (ROOT / "tools/texas42").rglob("*.py"):
        name = ".".join(path.relative_to(ROOT / "tools").with_suffix("").parts)
        found[name] = set()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                found[name] |= {module, *(f"{module}.{alias.name}" for alias in node.names)}
            elif isinstance(node, ast.Import):
                found[name] |= {alias.name for alias in node.names}
    return {name: imported & found.keys() for name, imported in found.items()}


def test_python_imports_run_one_way():
    imports = python_imports()
    assert "texas42.game.tiles" in imports["texas42.odds.hands"]
    TopologicalSorter(imports).prepare()  # raises on a cycle
    layer = {name: PYTHON_LAYERS.index(name.split(".")[1]) for name in imports}
    assert [(name, other) for name in imports for other in imports[name] if layer[other] > layer[name]] == []


def test_the_press_imports_only_from_its_lower_layers():
    imports = {name: others for name, others in python_imports().items() if name.startswith("texas42.press.")}
    layer = {name: PRESS_LAYERS.index(name.split(".")[2]) for name in imports}
    upward = [(name, other) for name in imports for other in imports[name] if layer.get(other, 0) > layer[name]]
    assert len(imports) > 50
    assert upward == []


def test_script_imports_run_one_way():
    def layer(path):
        return SCRIPT_LAYERS.index(path.resolve().relative_to(SCRIPTS).parts[0])

    pairs = [
        (path, path.parent / other)
        for path in SCRIPTS.rglob("*.js")
        for other in re.findall(r'(?:from |import\()"(\.[^"]+)"', path.read_text(encoding="utf-8"))
    ]
    assert len(pairs) > 100
    assert [pair for pair in pairs if layer(pair[1]) > layer(pair[0])] == []


def test_the_engine_has_no_phrases_outside_its_errors():
    string = r"""(?:"[^"\n]*"|'[^'\n]*'|`[^`]*`)"""

    def phrases(source):
        code = re.sub(rf"throw new \w+\(\s*{string}", "", without_comments(source))
        return [text for text in re.findall(string, code) if re.search(r"[A-Za-z]\s|\s[A-Za-z]", text)]

    assert phrases('f("clear", "a little better"); // "a comment"') == ['"a little better"']
    sources = {path.name: path.read_text(encoding="utf-8") for path in (SCRIPTS / "engine").glob("*.js")}
    assert "margins.js" in sources
    for name, source in sources.items():
        assert phrases(source) == [], name
        assert not re.search(r"/(words|reasons)\.js", source), name


@pytest.mark.parametrize("folder", ["game", "bidding", "engine", "coach"])
def test_node_imports_these_with_no_page(folder):
    modules = [path.as_uri() for path in (SCRIPTS / folder).rglob("*.js")]
    script = "for (const url of process.argv.slice(1)) console.log(Object.keys(await import(url)).length)"
    exports = subprocess.check_output(["node", "--input-type=module", "-e", script, *modules], text=True).split()
    assert len(exports) == len(modules) > 0
    assert "0" not in exports
