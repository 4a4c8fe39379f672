"""The app's link, and the page of backups and settings."""

from contextlib import closing
from types import SimpleNamespace

from tests.support.desktop import Computer
from tests.support.pages.browsing import VENUE, Visitors
from tests.support.pages.directing import assert_usable, expect
from tests.support.serving import DIRECTOR_TOKEN


def test_a_director_moves_to_the_app_lets_phones_in_and_stops_it(site, visit, browser, tmp_path):
    site.http.post("/api/v1/tournaments", json={"name": "周六赛"}).raise_for_status()
    site.http.post("/api/v1/tokens", json={"role": "referee", "label": "王裁判"}).raise_for_status()
    old = visit("/manage", DIRECTOR_TOKEN, "phone", "zh")
    expect(old.get_by_text("这里已经有记录")).to_be_visible()
    expect(old.get_by_role("button", name="关闭财神")).to_have_count(0)
    old.get_by_role("button", name="立即备份").click()
    with old.expect_download(timeout=90_000) as download:
        old.get_by_role("link", name="下载").click(timeout=90_000)
    assert_usable(old)

    with Computer(tmp_path / "home") as computer:
        click = computer.start()
        with closing(Visitors(browser, SimpleNamespace(port=click.port))) as visitors:
            page = visitors(language="zh")
            page.goto(click.link.replace("127.0.0.1", VENUE), wait_until="commit")
            page.get_by_role("link", name="允许手机连接").click()

            page.get_by_role("button", name="选择备份文件").click()
            page.get_by_label("备份文件").set_input_files(download.value.path())
            page.get_by_role("button", name="恢复", exact=True).click()
            expect(page.get_by_text("其中 0 份受损")).to_be_visible(timeout=90_000)
            page.get_by_role("button", name="关闭", exact=True).click()
            expect(page.get_by_text("王裁判")).to_be_visible()

            page.get_by_label("当前身份").click()
            page.get_by_role("link", name="备份与设置").click()
            page.get_by_role("button", name="允许手机连接").click()
            expect(page.get_by_text("同一网络中的手机可以连接")).to_be_visible()
            # A machine with no network has no address to try.
            for address in page.evaluate("fetch('/api/v1/app').then(r => r.json())")["addresses"]:
                line = page.get_by_role("listitem").filter(has_text=address["url"])
                line.get_by_role("button", name="用手机试一下").click()
                expect(page.get_by_role("img", name=f"二维码：{address['url']}")).to_be_visible()
                page.get_by_role("button", name="关闭", exact=True).click()
            assert_usable(page)
            stranger = visitors(click.link.replace("127.0.0.1", VENUE), language="zh")
            visitors.tolerate("403.*/welcome")
            expect(stranger.get_by_text("此链接只能使用一次")).to_be_visible()
            assert visitors.faults == []

            page.get_by_role("button", name="关闭财神").click()
            page.get_by_role("button", name="确认关闭").click()
            expect(page.get_by_text("财神已关闭")).to_be_visible()
            assert click.process.wait(60) == 0


def test_when_the_app_has_died_its_own_computer_is_told_to_start_it_again(browser, tmp_path):
    with Computer(tmp_path / "home") as computer:
        click = computer.start()
        with closing(Visitors(browser, SimpleNamespace(port=click.port))) as visitors:
            page = visitors(language="zh")
            page.goto(click.link.replace("127.0.0.1", VENUE), wait_until="commit")
            page.get_by_role("link", name="允许手机连接").click()
            expect(page.get_by_role("button", name="立即备份")).to_be_visible()
            click.process.kill()
            click.process.wait(60)
            page.get_by_role("button", name="立即备份").click()
            expect(page.get_by_text("请再次双击财神图标重新启动").first).to_be_visible()
