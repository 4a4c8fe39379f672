"""Finds subcommands by module name, so that offline ones never import the server's stack."""

import importlib
import io
import sys

import click

from service.cli import commands


class Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        import pkgutil

        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = f"{commands.__name__}.{cmd_name}"
        if not cmd_name.isalpha():
            return None
        try:
            command: click.Command = importlib.import_module(module).command
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
            return None
        return command


@click.group(cls=Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="caishen")
def main() -> None:
    """Record, audit and replay Hangzhou mahjong (杭州麻将)."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected output on Windows would otherwise use a code page without Chinese.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
