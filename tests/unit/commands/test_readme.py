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


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_in_the_docs_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readmes_lead_to_every_page_of_the_docs():
    listed = {target for readme in ROOT.glob("README*.md") for target, _ in links(readme)}
    assert [page.name for page in ROOT.glob("docs/*.md") if page.resolve() not in listed] == []
