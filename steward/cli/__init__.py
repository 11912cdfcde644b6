"""The `steward` command. Only chatting, serving and training import Rasa."""

from __future__ import annotations

from importlib import import_module

import click

from steward.cli.skill_commands import WithSkills, open_host

BY_A_SKILL = ""  # named here only for its place in the help
COMMANDS = {
    "chat": "running.chat:chat",
    "setup": "accounts.setup:setup",
    "connect": "accounts.connect:connect",
    "disconnect": "accounts.connect:disconnect",
    "try-account": "accounts.trial:try_account",
    "serve": "running.serve:serve",
    "shell": "running.serve:shell",
    "token": "records.token:token",
    "backup": "records.backup:backup",
    "restore": "records.backup:restore",
    "init": "building.init:init",
    "train": "project:train",
    "tune": "building.tune:tune",
    "new-skill": "building.new_skill:new_skill",
    "sync": "project:sync",
    "check": "building.check:check",
    "migration": "building.migration:migration",
    "doctor": "building.doctor:doctor",
    "demo": "running.demo:demo",
    "calendar": BY_A_SKILL,
    "leads": BY_A_SKILL,
    "posts": BY_A_SKILL,
    "plan": "records.plan:plan",
    "mail": BY_A_SKILL,
    "handoffs": "records.handoffs:handoffs",
    "trace": "evaluation.trace:trace",
    "review": "evaluation.review:review",
    "replay": "evaluation.replay:replay",
    "llm": "evaluation.recording:llm",
    "parse": "evaluation.parse:parse",
    "eval": "evaluation.evaluate:group",
    "distill": "evaluation.distill:command",
    "classify": "evaluation.distill:classify",
}


class Commands(WithSkills):
    """Imports a command only when it is asked for."""

    def our_names(self) -> list[str]:
        return list(dict.fromkeys([*COMMANDS, *super().our_names()]))

    def our_command(self, name: str) -> click.Command | None:
        if not COMMANDS.get(name):
            return super().our_command(name)
        module, attribute = COMMANDS[name].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), attribute)
        return command


@click.group(cls=Commands, context_settings={"obj": open_host})
@click.version_option(package_name="steward")
def main() -> None:
    """Steward: an assistant, in Chinese and English, that can be trusted to act."""
