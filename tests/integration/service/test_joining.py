"""A page's modules, sent as one, run as they would apart."""

import re
import shutil
import subprocess

import pytest

from service.web.assets import FOLDER
from service.web.joining import in_running_order, joined

SOURCES = {
    "app/main.js": """import "../lib/first.js";
import {
  count,
  raise as increment,
  Box,
} from "./state.js";
import { name as other, $ } from "../lib/first.js";
const name = "main";
increment();
console.log(name, other, count, new Box().size, $);
""",
    "app/state.js": """import { name } from "../lib/first.js";
console.log("state after", name);
export let count = 1;
export function raise() {
  count += 1;
}
export class Box {
  size = count * 10;
}
""",
    "lib/first.js": 'console.log("first");\nexport const name = "lib";\nexport const $ = 0;\n',
}


@pytest.mark.skipif(shutil.which("node") is None, reason="Node is not on PATH")
def test_joined_modules_keep_their_order_their_names_and_their_live_values(tmp_path):
    code = "const modules = {};\n" + joined(SOURCES, in_running_order(SOURCES, ["app/main.js"]))
    for name, text in {**SOURCES, "joined.js": code, "package.json": '{"type":"module"}'}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    for entry in ("app/main.js", "joined.js"):
        printed = subprocess.check_output(["node", tmp_path / entry], text=True)
        assert printed == "first\nstate after lib\nmain lib 2 20 0\n"


def test_modules_that_import_each_other_are_named():
    sources = {"a.js": 'import "./b.js";', "b.js": 'import "./a.js";'}
    with pytest.raises(ValueError, match=r"a\.js -> b\.js -> a\.js"):
        in_running_order(sources, ["a.js"])


def test_every_template_loads_its_modules_joined():
    templates = FOLDER.with_name("templates").rglob("*.html")
    apart = re.compile('<script type="module"[^>]*src=')
    assert [path.name for path in templates if apart.search(path.read_text("utf-8"))] == []
