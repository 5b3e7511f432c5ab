"""Put modules within reach of a test or the benchmark, in a page."""

import json
import os
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from texas42.press.browser.bundling import join_modules
from texas42.press.browser.tables import TABLES


@cache
def exposed(*modules: Path) -> str:
    """A classic script that makes everything these modules export a global."""
    with TemporaryDirectory() as scratch:
        entry = Path(scratch, "entry.js").resolve()
        lines = []
        for module in modules:
            source = module.read_text(encoding="utf-8")
            names = ", ".join(re.findall(r"(?m)^export \w+\*? (\w+)", source))
            path = json.dumps(os.path.relpath(module, entry.parent))
            lines += [f"import {{ {names} }} from {path};", f"Object.assign(globalThis, {{ {names} }});"]
        entry.write_text("\n".join([*lines, ""]), encoding="utf-8")
        return join_modules(entry, TABLES)
