"""What people type where they have nothing to give: 不明, N/A, a dash."""

import re

from monosashi.ingest.fields import folded

_SUBJECT = "出典|出所|ソース|情報源?|資料|根拠|発行(?:元|者)|タイトル|題名|リンク|url|記載|詳細|該当|特に"
_NOTHING = (
    "不明|不詳|な[しい]|無[しい]?|ナシ|ありません|未(?:定|詳|確認|記入|記載|入力|取得|調査|設定|特定|登録)|"
    "要(?:確認|調査|出典)|(?:確認|調査)中|確認できず|保留|空欄|省略|後で(?:追加|記入|確認)?|後日(?:追加|記入|確認)?|"
    "(?:わ|分)から(?:ない|ず)|"
    "na|nan|none|null|nil|undefined|unknown|unk|tb[ad]|todo|pending|missing|unavailable|unspecified|untitled|"
    "empty|blank|placeholder|dummy|x{2,}|not(?:available|applicable|found|known|specified|given|provided|stated)|"
    "tobe(?:determined|confirmed|added|decided|announced)|citationneeded|no(?=source|title|publisher|url|link|data)"
)
_ENGLISH_SUBJECT = "source|title|publisher|url|link|data"
_PLACEHOLDER = re.compile(
    rf"(?:(?:{_SUBJECT}|{_ENGLISH_SUBJECT})[はが]?)?(?:{_NOTHING})(?:{_ENGLISH_SUBJECT}|です)?|[ー〇]*"
)
_ASIDE = re.compile(r"(?<=\w) ?\([^()]*\)$")
_LONGEST = 60


def is_placeholder(text: str) -> bool:
    """Whether the text says only that there is nothing. Punctuation and a remark in brackets do not count."""
    if len(text) > _LONGEST:
        return False
    return bool(_PLACEHOLDER.fullmatch(re.sub(r"[\W_]", "", _ASIDE.sub("", folded(text)))))
