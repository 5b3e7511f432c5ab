import os
import subprocess
import sys

from tests.support.books import BASE_URL, ROOT, tree


def test_the_wheel_builds_the_same_site_outside_the_checkout(site, tmp_path):
    def run(*command):
        clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return subprocess.check_output(command, cwd=tmp_path, env=clean, encoding="utf-8")

    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
    run(sys.executable, "-m", "venv", "env")
    (wheel,) = tmp_path.glob("*.whl")
    run("env/bin/pip", "install", "--quiet", "--no-compile", "--constraint", ROOT / "tools/constraints.txt", wheel)

    run("env/bin/texas42", "build", "--base-url", BASE_URL)
    assert tree(tmp_path / "site") == tree(site)
    assert "wins 16 points" in run("env/bin/texas42", "trick", "--trump", "sixes", "4-3 4-4 6-4 4-1")
    run("env/bin/texas42", "init", "club")
    (tmp_path / "club" / "nights.md").write_text("---\ntitle: Club nights\n---\nTuesdays.\n")
    run("env/bin/texas42", "build", "--content", "club")
    assert 'href="nights.html"' in (tmp_path / "site" / "odds.html").read_text(encoding="utf-8")
