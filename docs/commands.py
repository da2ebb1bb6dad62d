"""Writes ``docs/commands.md`` from the commands themselves: ``make docs``."""

from collections.abc import Iterator
from pathlib import Path

from discord import app_commands
from typer.main import get_command

from bot import create_bot
from bot.cli import app

PAGE = Path(__file__).with_suffix(".md")
INTRODUCTION = """\
# Commands

`make docs` writes this page from the commands themselves. What is in [brackets] can be left out.

## In Discord

Every move is also a button or a menu. Only you see the answer to a command.
"""
BETWEEN = """
**Add to story**, under Apps on one of your own messages, makes it your Camp Blood scene.
**Edit or remove words**, on one of the bot's, [changes what it says](your-words.md).

## At a terminal

`make` installs the command as `.venv/bin/counselor`.
"""


def slash_rows() -> Iterator[tuple[str, str, list[str]]]:
    for command in create_bot().tree.walk_commands():
        if isinstance(command, app_commands.Command):
            usage, details = [f"/{command.qualified_name}"], []
            for option in command.parameters:
                name = f"{option.display_name}:"
                usage.append(name if option.required else f"[{name}]")
                choices = ", ".join(choice.name for choice in option.choices)
                details.append(f"`{name}` {option.description}" + f" ({choices})" * bool(choices))
            managers = " (Manage Server)" * bool(command.default_permissions)
            yield " ".join(usage), command.description + managers, details


def terminal_rows(group, path: str = "counselor") -> Iterator[tuple[str, str, list[str]]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from terminal_rows(command, f"{path} {name}")
            continue
        usage, details = [path, name], []
        for each in command.params:
            is_argument = each.param_type_name == "argument"
            word = each.name.upper() if is_argument else each.opts[0]
            usage.append(word if each.required else f"[{word}]")
            details.append(f"`{word}` {each.help}")
        yield " ".join(usage), " ".join(command.help.split()), details


def table(rows: Iterator[tuple[str, str, list[str]]]) -> str:
    lines = [f"| `{usage}` | {'<br>'.join([does, *details])} |" for usage, does, details in rows]
    return "\n".join(["", "| Command | What it does |", "|---|---|", *lines, ""])


def page() -> str:
    return INTRODUCTION + table(slash_rows()) + BETWEEN + table(terminal_rows(get_command(app)))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
