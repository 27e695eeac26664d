"""The real Superset, from the environment that docs/guides/metrics.md installs. It skips without one."""

import os
import re
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
import requests
from playwright.sync_api import expect, sync_playwright
from support import build, documented_files, published, run_cli, write_files

from monosashi.core.paths import EXAMPLES, PROJECT

SUPERSET = Path(os.environ.get("MONOSASHI_SUPERSET", PROJECT / ".venv-superset")).absolute()
pytestmark = pytest.mark.skipif(
    not (SUPERSET / "bin/superset").is_file(), reason="Superset is absent; set MONOSASHI_SUPERSET"
)


class Superset:
    def __init__(self, address, password):
        self.address, self.password = address, password
        reply = self.sign_in(password)
        self._headers = {"Authorization": f"Bearer {reply.json()['access_token']}"}

    def sign_in(self, password):
        user = {"username": "admin", "password": password, "provider": "db"}
        return requests.post(f"{self.address}/api/v1/security/login", json=user)

    def call(self, method, path, body=None):
        with requests.Session() as session:
            session.headers.update(self._headers)
            token = session.get(f"{self.address}/api/v1/security/csrf_token/").json()["result"]
            reply = session.request(
                method, f"{self.address}/api/v1/{path}", json=body, headers={"X-CSRFToken": token}
            )
        assert reply.ok, reply.text
        return reply.json()

    def ids(self, kind, name):
        return {each[name]: each["id"] for each in self.call("GET", f"{kind}/?q=(page_size:100)")["result"]}

    def value(self, dataset, metric):
        source = {"id": self.ids("dataset", "table_name")[dataset], "type": "table"}
        reply = self.call("POST", "chart/data", {"datasource": source, "queries": [{"metrics": [metric]}]})
        ((value,),) = (row.values() for row in reply["result"][0]["data"])
        return value


@contextmanager
def served(team):
    command = [sys.executable, "-m", "monosashi", "dashboard", "--superset", SUPERSET, "--port", "0"]
    with subprocess.Popen(command, cwd=team, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = server.stdout.read()  # it ends where the web server takes over
            assert "left out" not in said and "Dashboard: " in said
            listening = [
                each.laddr for each in psutil.Process(server.pid).net_connections() if not each.raddr
            ]
            assert [place.ip for place in listening] == ["127.0.0.1"]
            password = Path(re.search(r"password in (.+)\. Ctrl-C", said)[1]).read_text().strip()
            yield Superset(re.search(r"http://[^/]+", said)[0], password)
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    """The guide's project, built on a copy of the examples."""
    folder = tmp_path_factory.mktemp("team") / "私の team"
    assert run_cli("project", folder).returncode == 0
    shutil.copytree(EXAMPLES, write_files(folder, documented_files("docs/guides/metrics.md")) / "data")
    build(folder / "data", "--out", folder / "warehouse", "--project", folder)
    return folder


def gold_rate(team):
    return published(team / "warehouse").value("select avg(is_gold::int) from claims.cases")


def test_every_chart_draws_in_a_browser_that_reaches_no_other_host(team):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with served(team) as superset, sync_playwright() as playwright:
        assert superset.sign_in("admin").status_code == 401
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        page = playwright.chromium.launch(executable_path=chromium, args=[only_loopback]).new_page(
            viewport={"width": 1500, "height": 4000}
        )
        page.set_default_timeout(120_000)
        faults = []
        page.on(
            "requestfailed",
            lambda sent: (
                sent.url.startswith(superset.address) or sent.failure == "csp" or faults.append(sent.url)
            ),
        )
        page.on("response", lambda reply: reply.status < 400 or faults.append(reply.url))
        page.goto(f"{superset.address}/superset/dashboard/monosashi/")
        page.fill("#username", "admin")
        page.fill("#password", superset.password)
        page.keyboard.press("Enter")
        for tab, text in {
            "Claims": f"{gold_rate(team):.1%}",
            "Debate": "Affirmative",
            "Feedback": "KAPPA",
            "Location": "Valid reports",
            "Newsroom": "衆議院 架空の会",
            "Parliament": "国会 くらし省",
        }.items():
            page.get_by_role("tab", name=tab).first.click()
            expect(page.get_by_text(text).locator("visible=true").first).to_be_visible(timeout=120_000)
            expect(page.locator(".loading:visible")).to_have_count(0, timeout=120_000)
        expect(page.locator(".slice_container")).to_have_count(len(superset.ids("chart", "slice_name")))
        assert faults == []


def test_a_build_is_not_blocked_and_its_release_shows_at_once(team):
    slow = {
        "expressionType": "SQL",
        "sqlExpression": "count(*) + coalesce(sleep_ms(5000)::int, 0)",
        "label": "slow",
    }
    is_done = threading.Event()

    def keep_busy():
        """DuckDB keeps a database open for as long as any query of it runs, so these always overlap."""
        with ThreadPoolExecutor(6) as pool:
            queries = []
            while not is_done.wait(2):
                queries.append(pool.submit(superset.value, "cases", slow))
        return {query.result() for query in queries}

    with served(team) as superset, ThreadPoolExecutor(1) as background:
        before, count = gold_rate(team), superset.value("cases", "case_count")
        assert superset.value("cases", "gold_rate") == pytest.approx(before)
        counts = background.submit(keep_busy)
        try:
            # The second build deletes the release that Superset started on.
            for added in (1, 2):
                write_files(team, {f"data/claims/new{added}.json": {"case_id": f"new{added}"}})
                build(team / "data", "--out", team / "warehouse")
                assert superset.value("cases", "gold_rate") == pytest.approx(before * count / (count + added))
        finally:
            is_done.set()
        assert {count, count + 1} <= counts.result()


def test_a_new_start_takes_changed_metrics_and_keeps_users_charts(team):
    with served(team) as superset:
        mine = {"slice_name": "Mine", "viz_type": "table", "datasource_type": "table"}
        superset.call(
            "POST", "chart/", {**mine, "datasource_id": superset.ids("dataset", "table_name")["questions"]}
        )
        assert superset.value("questions", "committee_p2") != pytest.approx(superset.value("questions", "p2"))
    metrics = team / "models/marts/newsroom/_metrics.yml"
    metrics.write_text(
        metrics.read_text().replace("= 'committee'", "is not null").partition("saved_queries")[0]
    )
    write_files(team, {"warehouse/superset/password": "a password of my own"})
    with served(team) as superset:
        assert superset.value("questions", "committee_p2") == pytest.approx(superset.value("questions", "p2"))
        charts = superset.ids("chart", "slice_name")
        assert {"Mine", "Pledges with a deadline"} <= charts.keys()
        assert "Deadlines by the asker's faction" not in charts
