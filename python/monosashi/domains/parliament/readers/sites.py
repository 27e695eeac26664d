"""Where the two houses and the National Diet Library publish their records."""

LIBRARY = "https://kokkai.ndl.go.jp"
HOUSE_SITES = {"衆議院": "https://www.shugiin.go.jp", "参議院": "https://www.sangiin.go.jp"}
_LAST_ARCHIVED_SESSION = 147  # the lower house keeps questions up to here in another database


def question_list_path(house: str, session: int) -> str:
    name = f"kaiji{session:03d}_l.htm" if house == "衆議院" else "syuisyo.htm"
    return f"{_question_folder(house, session)}/{name}"


def written_page_url(house: str, session: int, number: int, is_answer: bool) -> str:
    question, answer = ("a", "b") if house == "衆議院" else ("syuh/s", "touh/t")
    name = f"{answer if is_answer else question}{session:03d}{number:03d}.htm"
    return f"{HOUSE_SITES[house]}{_question_folder(house, session)}/{name}"


def bill_list_path(session: int) -> str:
    return f"/internet/itdb_gian.nsf/html/gian/kaiji{session}.htm"


def bill_page_url(page_id: str) -> str:
    return f"{HOUSE_SITES['衆議院']}/internet/itdb_gian.nsf/html/gian/keika/{page_id}.htm"


def _question_folder(house: str, session: int) -> str:
    if house == "参議院":
        return f"/japanese/joho1/kousei/syuisyo/{session:03d}"
    database = "itdb_shitsumon" if session > _LAST_ARCHIVED_SESSION else "itdb_shitsumona"
    return f"/internet/{database}.nsf/html/shitsumon"
