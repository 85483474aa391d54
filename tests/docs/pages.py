"""Follows a page of the manual as a reader would: saves its files, makes its edits and runs its commands."""

import re
import shlex
from pathlib import Path

from railwright.cli import main
from tests.compiler.sources import run
from tests.support import ROOT

_STEP = re.compile(
    r"In\s`(?P<edited>[^`]+)`,\schange\s`(?P<old>[^`]+)`\s(?:back\s)?to\s`(?P<new>[^`]+)`"
    r"|(?P<verb>Save|Add)\sthis\s(?:as|to\sthe\send\sof)\s`(?P<file>[^`]+)`"
    r"|```(?P<language>\w*)\n(?P<block>.*?)```",
    re.DOTALL,
)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def follow(text):
    """Works in the current folder, and gives the commands that it ran."""
    target, commands = None, []
    for step in _STEP.finditer(text):
        if step["edited"]:
            path = Path(step["edited"])
            before = path.read_text(encoding="utf-8")
            assert before.count(step["old"]) == 1, step[0]
            path.write_text(before.replace(step["old"], step["new"]), encoding="utf-8")
        elif step["verb"]:
            target = step
        elif step["language"] == "yaml":
            assert target, f"The page does not say where this goes:\n{step['block']}"
            with Path(target["file"]).open("a" if target["verb"] == "Add" else "w", encoding="utf-8") as file:
                file.write(step["block"])
            target = None
        else:
            assert step["language"] in ("console", "text"), step[0]
            commands += run_session(step["block"]) if step["language"] == "console" else []
    return commands


def run_session(session):
    """`...` in the output stands for anything, and a command shown without output need only succeed."""
    commands = []
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        program, verb, *arguments = shlex.split(command, comments=True)
        assert program == "railwright"
        commands.append(verb)
        if verb == "serve":
            # It would never return. The workbench has its own tests.
            game = main.get_command(None, verb).make_context(verb, arguments).params["game"]
            assert run("check", game).exit_code == 0
            continue
        result = run(verb, *arguments)
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
        assert not shown or re.fullmatch(pattern, " ".join(result.output.split())), f"$ {command}\n{result.output}"
        assert result.exit_code == ("error[" in shown), result.output
    return commands
