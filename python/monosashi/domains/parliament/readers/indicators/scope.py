"""Words by which a file's name, title or cells tell that its figures are not Japan's as a whole."""

import re

from monosashi.ingest.fields import folded
from monosashi.ingest.files import InputFile

AREA_COLUMNS = (
    *("area", "region", "country", "country_code", "country_name", "iso", "prefecture", "city", "geo"),
    *("地域", "地域名", "地区", "国", "国名", "都道府県", "都市"),
)
_PLACES = """
    北海道 青森 岩手 宮城 秋田 山形 福島 茨城 栃木 群馬 埼玉 千葉 東京 神奈川 新潟 富山 石川 福井 山梨 長野
    岐阜 静岡 愛知 三重 滋賀 京都 大阪 兵庫 奈良 和歌山 鳥取 島根 岡山 広島 山口 徳島 香川 愛媛 高知 福岡
    佐賀 長崎 熊本 大分(?!類) 宮崎 鹿児島 沖縄 札幌 仙台 横浜 川崎 名古屋 神戸 那覇 区部 23区 都市圏 大都市
    東北 関東 北陸 東海 近畿 関西 四国 九州 中国 米国 アメリカ 英国 韓国 ドイツ フランス ユーロ圏
"""
_ROMANISED_PLACES = """
    hokkaido aomori iwate miyagi akita yamagata fukushima ibaraki tochigi gunma saitama chiba tokyo toukyou
    kanagawa niigata toyama ishikawa fukui yamanashi nagano gifu shizuoka aichi mie shiga kyoto osaka hyogo
    nara wakayama tottori shimane okayama hiroshima yamaguchi tokushima kagawa ehime kochi fukuoka saga
    nagasaki kumamoto oita miyazaki kagoshima okinawa sapporo sendai yokohama kawasaki nagoya kobe naha
    (?:to)?kubu ku.area tohoku kanto kinki kansai shikoku kyushu usa china korea germany france
"""
_AREA = re.compile(
    rf"{'|'.join(_PLACES.split())}|\w{{1,4}}市(?![場況])"
    rf"|(?<![a-z])(?:cpi)?(?:{'|'.join(_ROMANISED_PLACES.split())})(?:cpi)?(?![a-z])"
)
_TOKYO_INDEX = re.compile(r"東京都?区部|ku.area|(?<![a-z])t[a-z][imy](?:19|20)\d[05]")
_WHOLE_COUNTRY = re.compile("全国|(?<![a-z])(?:national|nationwide|zenkoku|all.japan)")
_JAPAN = ("japan", "jpn", "jp", "日本", "日本国", "00000", "all", "total", "-")
_ADJUSTED = re.compile(
    r"(?<!非)(?<!未)(?:季節調整|季調)(?!前|なし)|連鎖"
    r"|(?<!not.)(?<!non.)seasonal(?:ly)?.?adj|(?<![a-z])sa(?![a-z])"
)


def own_name(file: InputFile) -> str:
    """The file's name with its folders below macro/."""
    return re.sub(r"^parliament/macro/", "", folded(file.relative))


def other_area(text: str) -> str | None:
    """The area that the text names, unless it also names the whole country."""
    found = _AREA.search(folded(text))
    return found[0] if found and not _WHOLE_COUNTRY.search(folded(text)) else None


def tokyo_index(text: str) -> str | None:
    """The words or the e-Stat code by which a name or a note cites Tokyo's price index alone."""
    found = _TOKYO_INDEX.search(folded(text))
    return found[0] if found and not _WHOLE_COUNTRY.search(folded(text)) else None


def is_japan(area: str) -> bool:
    return folded(area) in _JAPAN or _WHOLE_COUNTRY.search(folded(area)) is not None


def adjustment(text: str) -> str | None:
    """The word for a seasonally adjusted or chained index, if the text has one."""
    found = _ADJUSTED.search(folded(text))
    return found[0] if found else None
