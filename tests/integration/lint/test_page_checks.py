"""The checks on scripts and styles refuse what they are there to refuse, and little else."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.support.serving import ROOT

STATIC = "service/web/static"
CONFIGURATION = ["package.json", "tsconfig.json", "eslint.config.js", "stylelint.config.js"]
IMPORTS = """import { api } from "./lib/api.js"; import { $, h } from "./lib/dom.js"; \
import { page } from "./lib/page.js"; const MATCH = `/matches/${page.id}`; \
const RULING = { kind: page.kind, reason: "-" }; void [api, $, h, MATCH, RULING];"""

BODIES = {
    "api.post(`${MATCH}/rulings`, { ...RULING, evidence: 3 });": True,
    "api.post(`${MATCH}/events`, { expected_version: 1, events: [page.move] });": True,
    "api.put(`${MATCH}/publication`);": True,
    "api.post(`${MATCH}/rulings`, { ...RULING, evidence: null });": False,
    "api.post(`${MATCH}/rulings`, { ...RULING, evidnece: 3 });": False,
    'api.post(`${MATCH}/rulings`, { ...RULING, kind: "let_be" });': False,
    'api.post(`${MATCH}/rulings`, { kind: "let_stand" });': False,
    "api.post(`${MATCH}/rulings`, { ...RULING, ...page.untyped });": False,
    "api.post(`${MATCH}/rulings`);": False,
    "api.post(`${MATCH}/ruling`, RULING);": False,
    'api.post(MATCH + "/rulings", RULING);': False,
    'api.post(`${MATCH}/events/preview`, { events: [{ type: "hand", daeler: 0 }] });': False,
}
SCRIPTS = {
    "void [page.event.at, page.caller.role];": True,
    '$("p").replaceChildren(page.name.replaceAll("a", "b"));': True,
    "navigator.vibrate?.(10);": True,
    "navigator.vibrate(10);": False,
    "page.hands.at(-1);": False,
    "[1].findLast(Boolean);": False,
    'Object.hasOwn(page, "id");': False,
    "structuredClone(page);": False,
    "crypto.randomUUID();": False,
    "AbortSignal.timeout(1);": False,
    'new BroadcastChannel("a");': False,
    'h("dialog.wide");': False,
    'h("div", { inert: true });': False,
    '$("#box").showModal();': False,
    '$("form").requestSubmit();': False,
    '$("p").role = "alert";': False,
    'page.control.ariaInvalid = "true";': False,
    '$("p:has(a)");': False,
    "void /(?<=a)b/;": False,
    "await page;": False,
    'import("./lib/tiles.js");': False,
    "export default page;": False,
    "export const [first] = page.hands;": False,
}
STYLES = {
    "a { display: flex; gap: min(1rem, 2vw); position: sticky; }": True,
    "a { width: 3cqw; }": False,
    "a { --tile: 3cqmin; }": False,
    "a { height: 100dvh; }": False,
    "@container (min-width: 3px) { a { top: 0; } }": False,
    "a:has(b) { top: 0; }": False,
    ":is(a, b) { top: 0; }": False,
    ":where(a) { top: 0; }": False,
    "a:not(.b, .c) { top: 0; }": False,
    "a { inset: 0; }": False,
    "a { aspect-ratio: 1; }": False,
    "a { padding-inline: 0; }": False,
    "a { translate: 1px; }": False,
    "a { color: color-mix(in srgb, red, blue); }": False,
    "a { & b { top: 0; } }": False,
}


@pytest.fixture
def run(tmp_path):
    """Runs a tool in a copy of the project that has only the shared scripts."""
    if not (ROOT / "node_modules").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`make lint` installs the tools")
    for name in [*CONFIGURATION, "openapi.yaml"]:
        shutil.copy(ROOT / name, tmp_path)
    for name in [".lint", f"{STATIC}/js/lib"]:
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        return done.stdout or done.stderr

    return run


def write(path, first_line, cases):
    path.write_text("\n".join([first_line, *cases]), encoding="utf-8")
    return path


def verdicts(cases, refused_lines):
    assert 1 not in refused_lines
    return {case: line not in refused_lines for line, case in enumerate(cases, start=2)}


def test_a_request_that_the_api_would_refuse_fails(run, tmp_path):
    write(tmp_path / STATIC / "js/sample.js", IMPORTS, BODIES)
    run("npm", "run", "types")
    lines = re.findall(r"sample\.js\((\d+),", run("node_modules/.bin/tsc"))
    assert verdicts(BODIES, set(map(int, lines))) == BODIES


def test_a_script_that_an_old_phone_cannot_run_fails(run, tmp_path):
    sample = write(tmp_path / STATIC / "js/sample.js", IMPORTS, SCRIPTS)
    (result,) = json.loads(run("node_modules/.bin/eslint", "--format=json", sample))
    assert verdicts(SCRIPTS, {message["line"] for message in result["messages"]}) == SCRIPTS


def test_a_style_that_an_old_phone_would_drop_fails(run, tmp_path):
    sample = write(tmp_path / "sample.css", "", STYLES)
    (result,) = json.loads(run("node_modules/.bin/stylelint", "--formatter=json", sample))
    assert verdicts(STYLES, {warning["line"] for warning in result["warnings"]}) == STYLES


def test_no_template_holds_an_element_or_attribute_that_an_old_phone_lacks():
    newer = re.compile(r"<(dialog|search)\b|<[^>]*\s(inert|popover)\b")
    templates = (ROOT / "service/web/templates").rglob("*.html")
    assert [path.name for path in templates if newer.search(path.read_text("utf-8"))] == []
