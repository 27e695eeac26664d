"""Constituencies (選挙区) as voters write them. Rosters abbreviate: 千葉14, （比）近畿."""

import re
import unicodedata
from dataclasses import dataclass

PREFECTURES = """
    北海道 青森県 岩手県 宮城県 秋田県 山形県 福島県 茨城県 栃木県 群馬県 埼玉県 千葉県 東京都 神奈川県
    新潟県 富山県 石川県 福井県 山梨県 長野県 岐阜県 静岡県 愛知県 三重県 滋賀県 京都府 大阪府 兵庫県
    奈良県 和歌山県 鳥取県 島根県 岡山県 広島県 山口県 徳島県 香川県 愛媛県 高知県 福岡県 佐賀県 長崎県
    熊本県 大分県 宮崎県 鹿児島県 沖縄県
""".split()  # noqa: SIM905
_IN_FULL = {re.sub("[都府県]$", "", name): name for name in PREFECTURES}
_PLACE = re.compile(rf"({'|'.join(_IN_FULL)})[都府県]?(?:第?(\d+)区?)?")


@dataclass(frozen=True)
class District:
    name: str | None
    prefectures: list[str]
    spellings: list[str]
    """What a reader might type to find it."""


def district(listed: str | None, is_diet: bool) -> District:
    """A local assembly's districts stay as they are: its 千葉 is no prefecture."""
    if not listed or not is_diet:
        return District(listed, [], [listed] if listed else [])
    name = re.sub(r"^\(比\)", "比例", unicodedata.normalize("NFKC", listed))
    name = re.sub(r"(?<=\d)$", "区", name)
    prefectures, spellings = [], [listed, name]
    for short, number in _PLACE.findall(name):
        full = _IN_FULL[short]
        prefectures.append(full)
        forms = [f"{place}{nth}{number}区" for place in (short, full) for nth in ("", "第")]
        spellings += forms if number else [full]
    return District(name, prefectures, list(dict.fromkeys(spellings)))
