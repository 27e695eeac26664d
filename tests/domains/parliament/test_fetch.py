"""`fetch` against a server of our own. Every call names it, and no other address can be resolved."""

import gzip
import json
import os
import socket
import threading
from datetime import date, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from filelock import FileLock
from support import SHARED_DATA, landed, needs_real_data
from support.diet import chair, meeting, member
from support.house_pages import answer_page, list_page, question_page
from typer.testing import CliRunner

from monosashi.cli import app
from monosashi.domains.parliament.fetch import client

LOWER = "/internet/itdb_shitsumon.nsf/html/shitsumon"
UPPER = "/japanese/joho1/kousei/syuisyo/217"
BILLS = "/internet/itdb_gian.nsf/html/gian"
PROGRESS = "<html><body><h2>議案審議経過情報</h2>{}</body></html>"


class Site(HTTPServer):
    """The minutes API over `meetings`, and `pages` by path. `faults` spoils requests by their number."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.meetings, self.pages, self.faults, self.requests = [], {}, {}, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def api_reply(self, endpoint, query):
        start, size = int(query["startRecord"]), int(query["maximumRecords"])
        assert query["recordPacking"] == "json"
        assert size <= {"meeting": 10, "meeting_list": 100}[endpoint]
        hits = [
            found
            for found in sorted(self.meetings, key=lambda found: found["date"], reverse=True)
            if query.get("from", "0") <= found["date"] <= query.get("until", "9")
            and int(query.get("sessionFrom", 0)) <= found["session"] <= int(query.get("sessionTo", 999))
            and query.get("issueID") in (None, found["issueID"])
        ]
        page = hits[start - 1 : start - 1 + size]
        if endpoint == "meeting_list":
            page = [{**found, "speechRecord": []} for found in page]
        following = start + size if start + size <= len(hits) else None
        envelope = {"numberOfRecords": len(hits), "nextRecordPosition": following}
        return json.dumps(envelope | ({"meetingRecord": page} if page else {})).encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        site.requests.append(self.path)
        if url.path.startswith("/api/"):
            body = site.api_reply(url.path.removeprefix("/api/"), dict(parse_qsl(url.query)))
        else:
            body = site.pages.get(url.path)
        fault = site.faults.get(len(site.requests), send(200 if body else 404))
        fault(self, body or b"")

    def log_message(self, *_):
        pass


def send(status=200, content=None, share=1, **headers):
    """A reply with `content` for the true body, or with only a share of it."""

    def reply(handler, body):
        body = body if content is None else content.encode()
        handler.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(body[: int(len(body) * share)])

    return reply


def hang_up(*_):
    pass


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    resolve = socket.getaddrinfo

    def resolve_loopback(host, *arguments, **options):
        assert host == "127.0.0.1"
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_loopback)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(client, "sleep", seconds.append)
    return seconds


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def fetch(site, tmp_path):
    def run(kind, *options, status=0):
        site.requests.clear()
        result = CliRunner().invoke(app, ["fetch", kind, str(tmp_path), "--base-url", site.url, *options])
        site.faults.clear()
        assert result.exit_code == status, result.output
        return result.output

    return run


def sittings(count, first=date(2024, 3, 1), session=217, text="はい。"):
    days = (first + timedelta(days=n // 3) for n in range(count))
    speeches = [chair("開会します。"), member("見本花子", text)]
    return [meeting(f"{session}X{n:03d}", speeches, str(day), session) for n, day in enumerate(days)]


def saved(folder):
    return sorted(path.name for path in folder.rglob("[!.]*") if path.is_file())


def test_a_session_is_paged_through_and_reads_as_a_data_folder(site, fetch, waits, tmp_path):
    index = {**meeting("INDEX", [chair("目次")], "2024-03-01"), "imageKind": "目次"}
    site.meetings = [*sittings(105), index, *sittings(2, session=216)]
    assert "105 new, 0 fetched again, 0 kept" in fetch("minutes", "--session", "217")
    assert len(site.requests) == 2 + 11
    assert waits == [3] * 12
    raw = landed(tmp_path)
    assert raw.rows("select count(*), sum(records_accepted), count(skip_reason) from raw.files") == [
        (105, 210, 0)
    ]


def test_a_period_includes_both_its_days(site, fetch, tmp_path):
    site.meetings = sittings(12)
    fetch("minutes", "--from", "2024/3/2", "--until", "令和6年3月3日")
    assert saved(tmp_path) == [f"217X00{n}.json.gz" for n in range(3, 9)]


def test_no_hits_are_no_error(fetch, tmp_path):
    assert "has no minutes" in fetch("minutes", "--from", "2024-03-01")
    assert saved(tmp_path) == []


def test_only_the_last_180_days_and_late_arrivals_are_fetched_again(site, fetch, tmp_path):
    def publish(count, text):
        site.meetings = sittings(count, date.today() - timedelta(days=181), text=text)

    publish(6, "初版。")
    del site.meetings[0]
    fetch("minutes", "--session", "217")
    publish(6, "訂正。")
    assert "1 new, 3 fetched again, 2 kept" in fetch("minutes", "--session", "217")
    bodies = landed(tmp_path).column(
        "select body from raw.parliament_speeches where speech_order = 2 order by speech_id"
    )
    assert bodies == ["訂正。", "初版。", "初版。", "訂正。", "訂正。", "訂正。"]
    assert "6 fetched again" in fetch("minutes", "--session", "217", "--refresh")


def test_a_copy_taken_early_is_fetched_once_more_however_late(site, fetch, tmp_path):
    site.meetings = sittings(2)
    fetch("minutes", "--session", "217")
    early = datetime(2024, 4, 1).timestamp()
    os.utime(tmp_path / "parliament/minutes/217/217X000.json.gz", (early, early))
    assert "1 fetched again, 1 kept" in fetch("minutes", "--session", "217")
    assert "0 fetched again, 2 kept" in fetch("minutes", "--session", "217")
    assert len(site.requests) == 1


@pytest.mark.parametrize(
    ("fault", "expected_waits"),
    [
        (send(429), [6, 12]),
        (send(429, Retry_After=40), [40, 40]),
        (send(503, Retry_After="Wed, 21 Oct 2015 07:28:00 GMT"), [6, 12]),
        (send(500), [6, 12]),
        (hang_up, [6, 12]),
        (send(share=0.5), [6, 12]),
        (send(share=0.5, Content_Length=None), [6, 12]),
        (send(content='{"message": "(19001)混み合っています。"}'), [6, 12]),
        (send(content='{"numberOfRecords": 1}'), [6, 12]),
        (send(content="<html>保守中</html>"), [6, 12]),
    ],
    ids=["throttled", "told to wait", "told a past date", "error", "hung up", "cut", "cut unannounced", "error as 200", "hollow", "notice"],
)  # fmt: skip
def test_a_passing_failure_is_retried_with_back_off(site, fetch, waits, tmp_path, fault, expected_waits):
    site.meetings, site.faults = sittings(1), {2: fault, 3: fault}
    assert fetch("minutes", "--session", "217").count("trying again in") == 2
    assert waits == [3, *expected_waits]
    content = (tmp_path / "parliament/minutes/217/217X000.json.gz").read_bytes()
    assert json.loads(gzip.decompress(content)) == site.meetings[0]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (send(400, '{"message": "(19011)誤り", "details": ["from"]}'), "HTTP 400 ((19011)誤り from)"),
        (send(403), "the site refuses this client"),
        (send(429, Retry_After=7200), "a wait of 7200 s"),
    ],
)
def test_a_refusal_is_not_retried(site, fetch, fault, message):
    site.faults = {1: fault}
    assert message in fetch("minutes", "--session", "217", status=3)
    assert len(site.requests) == 1


def test_pages_too_large_to_arrive_are_fetched_meeting_by_meeting(site, fetch):
    site.meetings, site.faults = sittings(4), dict.fromkeys((2, 3), send(share=0.9))
    assert "4 new" in fetch("minutes", "--session", "217", "--retries", "1")
    assert ["issueID" in request for request in site.requests] == [False] * 3 + [True] * 4


def test_nothing_is_lost_when_the_pages_shift(site, fetch, tmp_path):
    def withdraw_the_newest(handler, body):
        site.meetings.pop()
        send()(handler, body)

    site.meetings, site.faults = sittings(15), {2: withdraw_the_newest}
    fetch("minutes", "--session", "217")
    assert len(saved(tmp_path)) == 15


def test_a_run_stops_when_the_site_is_down_and_the_next_resumes_it(site, fetch, tmp_path):
    site.meetings = sittings(30, date.today() - timedelta(days=30))
    site.faults = dict.fromkeys(range(3, 99), send(503))
    assert "Stopped after 3 failures" in fetch("minutes", "--session", "217", "--retries", "0", status=3)
    assert len(site.requests) == 6
    assert "20 new, 0 fetched again, 10 kept" in fetch("minutes", "--session", "217")
    assert "30 fetched again" in fetch("minutes", "--session", "217")


def test_an_interrupted_write_leaves_the_old_file_whole(site, fetch, monkeypatch, tmp_path):
    def interrupt(_):
        raise KeyboardInterrupt

    site.meetings = sittings(1, text="初版。")
    fetch("minutes", "--session", "217")
    site.meetings = sittings(1, text="訂正。")
    bodies = "select body from raw.parliament_speeches where speech_order = 2"
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", interrupt)
        fetch("minutes", "--session", "217", "--refresh", status=130)
    assert landed(tmp_path).column(bodies) == ["初版。"]
    fetch("minutes", "--session", "217", "--refresh")
    assert landed(tmp_path).column(bodies) == ["訂正。"]


def test_a_file_that_the_user_corrected_or_saved_is_named_and_stays(site, fetch, tmp_path):
    site.meetings = sittings(2, text="初版。")
    fetch("minutes", "--session", "217")
    mine = [tmp_path / f"parliament/minutes/217/217X00{number}.json.gz" for number in (0, 2)]
    for path in mine:
        path.write_text("mine")
    site.meetings = sittings(4, text="訂正。")
    output = fetch("minutes", "--session", "217", "--refresh", status=2)
    assert [(f"not replaced: {path}" in output, path.read_text()) for path in mine] == [(True, "mine")] * 2
    assert "1 new, 1 fetched again" in output


def test_what_an_earlier_version_fetched_is_kept_aside_when_it_is_corrected(site, fetch, tmp_path):
    site.meetings = sittings(1, text="初版。")
    fetch("minutes", "--session", "217")
    (tmp_path / "parliament/.monosashi-written").unlink()
    site.meetings = sittings(1, text="訂正。")
    assert ".before-upgrade" in fetch("minutes", "--session", "217", "--refresh")
    assert landed(tmp_path).column("select body from raw.parliament_speeches where speech_order = 2") == [
        "訂正。"
    ]
    aside = tmp_path / "parliament/.before-upgrade/minutes/217/217X000.json.gz"
    assert "初版。" in gzip.decompress(aside.read_bytes()).decode()


def test_a_reply_cannot_choose_a_path_or_page_forever(site, fetch, tmp_path):
    site.meetings = [meeting("../../escaped", [chair("一")])]
    assert "issueID" in fetch("minutes", "--session", "217", status=3)
    site.faults = {1: send(content='{"numberOfRecords": 0, "nextRecordPosition": 1}')}
    assert "the next page is said to start at 1" in fetch("minutes", "--session", "217", status=3)
    assert saved(tmp_path) == []


def test_a_redirect_is_followed_only_within_the_site(site, fetch):
    site.pages["/moved"] = b'{"numberOfRecords": 0}'
    site.faults = {1: send(302, Location="/moved")}
    assert "has no minutes" in fetch("minutes", "--session", "217")
    with Site() as other:
        site.faults = {1: send(302, Location=other.url)}
        assert "redirected to another site" in fetch("minutes", "--session", "217", status=3)
        assert other.requests == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["minutes"], "Say which minutes"),
        (["minutes", "--until", "2024-03-01"], "Say which minutes"),
        (["minutes", "--from", "03/04/24"], "--from '03/04/24': not a date"),
        (["minutes", "--from", "2024-03-02", "--until", "2024-03-01"], "after it ends"),
        (["written-questions", "--session", "217", "--house", "both"], "should be 衆議院 or 参議院"),
        (["bills", "--session", "2025"], "999"),
    ],
)
def test_wrong_usage_asks_and_writes_nothing(site, fetch, tmp_path, arguments, message):
    assert message in fetch(*arguments, status=2)
    assert (site.requests, list(tmp_path.iterdir())) == ([], [])


def test_two_runs_do_not_share_a_folder(site, fetch, tmp_path):
    with FileLock(tmp_path / "parliament/.fetch.lock"):
        assert "Another fetch" in fetch("bills", "--session", "217", status=3)
    assert site.requests == []


def publish_questions(site, *more_links):
    lower_links = ["217001.htm", "a217001.htm", "a217001.pdf", "b217001.htm", *more_links]
    site.pages |= {
        f"{LOWER}/kaiji217_l.htm": list_page("第217回国会　質問の一覧", 質問=lower_links),
        f"{LOWER}/a217001.htm": question_page("衆議院", 1, "問う。"),
        f"{LOWER}/b217001.htm": answer_page("衆議院", 1, "答える。"),
        f"{UPPER}/syuisyo.htm": list_page(
            "第217回国会質問主意書・答弁書一覧", 質問=["meisai/m217001.htm", "syuh/s217001.htm"]
        ),
        f"{UPPER}/syuh/s217001.htm": question_page(
            "参議院", 1, "問う。", date=f"令和{date.today().year - 2018}年{date.today().month}月1日"
        ),
    }


def test_written_questions_of_both_houses(site, fetch, tmp_path):
    publish_questions(site)
    site.faults = {
        3: send(share=0.9, Content_Length=None),
        4: send(content="<html><body>保守中</body></html>"),
    }
    assert fetch("written-questions", "--session", "217").count("trying again") == 2
    assert landed(tmp_path).rows("select path, records_accepted from raw.files order by path") == [
        ("parliament/written_questions/sangiin/217/s217001.htm", 1),
        ("parliament/written_questions/shugiin/217/a217001.htm", 1),
        ("parliament/written_questions/shugiin/217/b217001.htm", 1),
    ]
    assert "0 new, 1 fetched again, 2 kept" in fetch("written-questions", "--session", "217")
    assert "0 fetched again, 2 kept" in fetch("written-questions", "--session", "217", "--house", "衆")


def test_missing_and_foreign_pages_are_named_and_the_rest_is_fetched(site, fetch, tmp_path):
    with Site() as other:
        publish_questions(site, "a217002.htm", "a217003.htm", "a217004.htm", f"{other.url}/a217005.htm")
        output = fetch("written-questions", "--session", "217", status=3)
        assert other.requests == []
    assert "a217002.htm: HTTP 404" in output
    assert "4 not fetched" in output
    assert saved(tmp_path) == ["a217001.htm", "b217001.htm", "s217001.htm"]


def test_bills_are_the_progress_pages_of_laws_and_are_always_fetched_again(site, fetch, tmp_path):
    links = {"衆法の一覧": ["./keika/A1.htm", "./honbun/g1.htm"], "予算の一覧": ["./keika/B1.htm"]}
    site.pages[f"{BILLS}/kaiji217.htm"] = list_page("第217回国会　議案の一覧", **links)
    for stage in ("審議中", "成立"):
        site.pages[f"{BILLS}/keika/A1.htm"] = PROGRESS.format(stage).encode("cp932")
        fetch("bills", "--session", "217")
        assert (tmp_path / "parliament/bills/keika/A1.htm").read_bytes() == site.pages[
            f"{BILLS}/keika/A1.htm"
        ]
    assert saved(tmp_path) == ["A1.htm"]
    assert "kaiji999.htm: HTTP 404" in fetch("bills", "--session", "999", status=3)


@needs_real_data
def test_recorded_list_pages(site, fetch):
    formats = SHARED_DATA / "formats"
    site.pages = {
        f"{LOWER}/kaiji221_l.htm": (formats / "written_questions/shugiin_list_221.html").read_bytes(),
        f"{UPPER[:-3]}219/syuisyo.htm": (formats / "written_questions/sangiin_list_219.html").read_bytes(),
        f"{BILLS}/kaiji217.htm": gzip.decompress((formats / "bill_lists/shugiin_217.html.gz").read_bytes()),
    }
    asked = []
    for arguments in (
        ["written-questions", "--session", "221"],
        ["written-questions", "--session", "219"],
        ["bills", "--session", "217"],
    ):
        fetch(*arguments, status=3)
        asked.append(sum("kaiji" not in path and "syuisyo.htm" not in path for path in site.requests))
    assert asked == [58, 190, 84 + 11 + 59]
