"""The nginx configuration in docs/hosting.md, in front of two real replicas."""

import re
import shutil
import subprocess

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.harness import OTHER_HOST, free_port, wait_for_port
from rmgcn import paths

pytestmark = pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")

AT = (40.7295, -73.9965)
VIEW = f"?user=17&lat={AT[0]}&lon={AT[1]}&km=0.5"


@pytest.fixture
def course(launch, tmp_path):
    """The proxy's port, and the replicas behind it."""
    replicas = [launch("--behind-proxy", "/rmgcn") for _ in range(2)]
    manual = (paths.SITE / "docs" / "hosting.md").read_text("utf-8")
    site, port = re.search(r"```nginx\n(.*?)```", manual, re.S)[1], free_port()
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    for documented, replica in zip((8501, 8502), replicas, strict=True):
        site = site.replace(f":{documented};", f":{replica.port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {scratch} {site} }}"
    )
    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_for_port(port, nginx)
            yield port, replicas
        finally:
            nginx.kill()


def serving(replica):
    """Whether the replica holds a page's websocket."""
    connections = psutil.Process(replica.process.pid).net_connections()
    return any(one.status == "ESTABLISHED" for one in connections)


def test_two_replicas_under_a_path(course, page, bundled):
    port, replicas = course

    def expect_list(hour):
        best = bundled.recommend(user="17", at=AT, hour=hour, threshold_km=0.5)
        expect(page.locator(".map")).to_contain_class("drawn")
        for row in (0, 9):
            shown = page.locator(".ranking .row").nth(row)
            expect(shown).to_have_attribute("data-id", best.poi_id.iloc[row])

    # One replica has the websocket. The other is asked for the map's files, and has none yet.
    page.goto(f"http://{OTHER_HOST}:{port}/rmgcn{VIEW}&hour=18")
    expect_list(18)
    page.get_by_role("radiogroup", name="Time of day").get_by_text("8", exact=True).click(
        force=True
    )
    page.wait_for_url(re.compile("hour=8"))
    expect_list(8)

    # The page moves to the other replica with its view, and still answers.
    [first] = filter(serving, replicas)
    with page.expect_websocket():
        first.process.kill()
    expect(page.locator(".st-key-navigation a").first).not_to_have_attribute("disabled", "")
    page.get_by_role("radiogroup", name="Time of day").get_by_text("22", exact=True).click(
        force=True
    )
    page.wait_for_url(re.compile("hour=22"))
    expect_list(22)
    page.reload()
    expect_list(22)

    page.goto(f"http://localhost:{port}/rmgcn/Your_data")
    expect(page.get_by_text("rmgcn app").first).to_be_visible()
    expect(page.locator("input[type=file]")).to_have_count(0)
