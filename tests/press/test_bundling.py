import re
import subprocess

import pytest

from texas42.press.browser.bundling import join_modules
from texas42.press.mistakes import TemplateError

USE_A = 'import { A } from "./a.js";\n'


def joined(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return join_modules(folder / "entry.js", {})


def test_modules_run_once_in_order_and_keep_their_own_names(tmp_path):
    script = joined(
        tmp_path,
        entry=f'import {{\n  B,\n}} from "./b.js";\n{USE_A}console.log(A(), B, typeof own);\n',
        a='const own = "a";\nconsole.log("once");\n/** import x */\nexport function A() {\n  return own;\n}\n',
        b=f'{USE_A}const own = "b";\nexport const B = A() + own;\n',
    )
    assert subprocess.check_output(["node", "-e", script], text=True) == "once\na ab undefined\n"


@pytest.mark.parametrize(
    "before",
    ["", 'const a = "`";', "const a = /[/`]'/.source; // a ` too", "const a = 4 / 2; /* ` */ const b = a / 2;"],
)
def test_a_string_that_spans_lines_is_left_as_it_is(tmp_path, before):
    text = "`a\n\n  // b \\`\n/* c */\nexport const D = 1;\n"
    text += '${[1].map((n) => {\n  return `\n  ${n}`;\n})}\n  e` + "f\\\n  g"'
    source = f"{before}\nconsole.log({text});\n"
    script = joined(tmp_path, entry=f"{source}// A comment.\n")
    assert "A comment" not in script
    assert subprocess.check_output(["node", "-e", script]) == subprocess.check_output(["node", "-e", source])


@pytest.mark.parametrize(
    ("entry", "other", "problem"),
    [
        (USE_A, '\nimport { B } from "./entry.js";\n', "a.js:2: .* cycle"),
        (USE_A, "export const B = 1;\n", "entry.js:1: .* does not export A"),
        ('import { A } from "./gone.js";\n', "", "entry.js:1: .* no gone.js"),
        (
            f"{USE_A}/* two\nlines */\nexport class A {{}}\n",
            "export const A = 1;\n",
            "entry.js:4: .* also exported by .*a.js:1",
        ),
        ('\nimport * as A from "./a.js";\n', "", "entry.js:2: .* Keep to"),
        ('import { A as B } from "./a.js";\n', "", "entry.js:1: .* Keep to"),
        ('import { A } from "a";\n', "", "entry.js:1: .* Keep to"),
        ('const a = import("./a.js");\n', "", "entry.js:1: .* Keep to"),
        ("const a = `\n\n`;\nexport default a;\n", "", "entry.js:4: .* Keep to"),
        (USE_A, "export default 1;\n", "a.js:1: .* Keep to"),
        (USE_A, "export let A = 1;\n", "a.js:1: .* Keep to"),
    ],
)
def test_what_cannot_be_joined_is_refused_with_its_line(tmp_path, entry, other, problem):
    with pytest.raises(TemplateError, match=problem):
        joined(tmp_path, entry=entry, a=other)


def test_no_page_loads_more_than_five_scripts(site):
    loaded = [len(re.findall("<script [^>]*src=", page.read_text(encoding="utf-8"))) for page in site.glob("*.html")]
    assert 1 < max(loaded) <= 5
