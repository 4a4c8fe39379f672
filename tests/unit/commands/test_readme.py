import re
import shlex

import pytest

from tests.support.commands.running import caishen
from tests.support.serving import ROOT


@pytest.mark.parametrize("name", ["README.md", "README.zh-CN.md"])
def test_the_readme_shows_what_the_command_prints(name, monkeypatch):
    readme = (ROOT / name).read_text(encoding="utf-8")
    command, shown = re.search(r"```console\n\$ \S+ (.*?)\n(.*?)```", readme, re.DOTALL).groups()
    monkeypatch.chdir(ROOT)
    result = caishen(*shlex.split(command))
    assert (result.exit_code, result.stdout.strip()) == (1, shown.strip())


def test_every_link_in_the_docs_leads_to_a_file():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
