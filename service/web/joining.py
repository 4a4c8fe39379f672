"""Joins ES modules into one, as it is asked for, since HTTP/1.1 fetches only six files at a time.

Each module becomes a function that returns its exports. ESLint keeps the scripts to the forms of
`import` and `export` that are read here, and prettier starts each on a line of its own.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping

IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"([^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(const|let|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)


def in_running_order(sources: Mapping[str, str], entries: Iterable[str]) -> list[str]:
    """The entries and all that they import, in the order in which a browser would run them."""
    order: list[str] = []

    def visit(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"Modules import each other: {' -> '.join((*importers, name))}")
        if name not in order:
            for _, address in IMPORT.findall(sources[name]):
                visit(_resolved(name, address), (*importers, name))
            order.append(name)

    for entry in entries:
        visit(entry, ())
    return order


def joined(sources: Mapping[str, str], names: list[str]) -> str:
    """Code that puts each module's exports into an object called `modules`."""
    exports = [export for name in names for export in EXPORT.findall(sources[name])]
    # An importer must see each new value of an `export let`, so all share one variable.
    variables = [variable for keyword, variable in exports if keyword == "let"]
    declarations = "".join(f"let {variable};\n" for variable in variables)
    return declarations + "".join(_as_function(name, sources[name], variables) for name in names)


def _as_function(name: str, source: str, variables: list[str]) -> str:
    def taken(statement: re.Match[str]) -> str:
        wanted = [each.strip() for each in (statement[1] or "").split(",")]
        fixed = ", ".join(each for each in wanted if each and each not in variables)
        exporter = _resolved(name, statement[2])
        return f'const {{ {fixed.replace(" as ", ": ")} }} = modules["{exporter}"];'

    exported = ", ".join(export for _, export in EXPORT.findall(source))
    body = IMPORT.sub(taken, re.sub(r"^export (let )?", "", source, flags=re.MULTILINE))
    return f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();\n'


def _resolved(importer: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))
