"""What publishing and installing rest on cannot change underneath them."""

import tomllib

import yaml
from packaging.requirements import Requirement

from tests.support.books import ROOT


def jobs(workflow):
    return yaml.safe_load(workflow.read_text(encoding="utf-8"))["jobs"].values()


def test_workflows_name_their_system_and_publishing_does_not_wait_on_other_browsers():
    commands = {}
    for workflow in (ROOT / ".github/workflows").iterdir():
        assert not any("latest" in job["runs-on"] for job in jobs(workflow))
        commands[workflow.name] = " ".join(
            step.get("run", "") for job in jobs(workflow) for step in job["steps"]
        ).split()
    assert {"lint", "test", "test-engines", ".ci/run"} & set(commands["pages.yml"]) == {"lint", "test"}
    assert "test-engines" in commands["engines.yml"]


def test_libraries_whose_releases_break_things_have_an_upper_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    unbounded = {need.name for need in map(Requirement, project["dependencies"]) if "999" in need.specifier}
    assert not unbounded & {"typst", "markdown-it-py", "mdit-py-plugins"}
