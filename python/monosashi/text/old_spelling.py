"""Respells the old forms of early minutes (旧字, 旧仮名), so that one set of rules reads every period.

Each rule is narrow enough to leave a modern sentence as it is. Only the analysis sees the result.
"""

import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import NamedTuple

import joyokanji  # type: ignore[import-untyped]

from monosashi.core.numerals import DIGITS, OLD_NUMERALS

KANJI_VERSION = version("joyokanji")
_ALL_KANJI = "".join(map(chr, (*range(0x4E00, 0xA000), *range(0xF900, 0xFB00))))
_KANJI = {old: new for old, new in zip(_ALL_KANJI, joyokanji.convert(_ALL_KANJI), strict=True) if old != new}
_KANJI |= dict(zip("囘說辯辨鬪", "回説弁弁闘", strict=True))
_OLD_KANJI = re.compile(f"[{''.join(_KANJI)}]")

# Stems of the verbs that ended in ふ. In a compound most of them are nouns, and what follows is a particle.
_SURE_VERB = "伺思云扱貰伴願言"
_VERB = f"{_SURE_VERB}行従違合会逢使払負問失補救争疑償賄担狙習買追迷戦養雇構向謂乞請誘揃奪沿添叶"
_E_VERB = "考答控与加伝教支変換替備整終唱訴抑押捉数例堪耐迎蓄"
_ALONE = "(?:(?<![一-龥]..)|(?<=[御取支見間差申相]..))"
_NOUN_IN_HI = (
    "(?!と[つりたごこと]|ど[いく]|い[てき]|ら[かきくがめ]|っ|きこ|そか|ろ[いくげ]"
    "|な[形型壇]|ん|たすら|も[とづ付])"
)
_AFTER_VERB = f"(?:(?<=[{_SURE_VERB}].)|(?<=[{_VERB}].){_ALONE}|(?<=もら.|しま.))"
_NOUN_IN_FU = "(?!さわ|れ[あ合]|る[さい]|え[るてた]|や[すしさ]|だん|たり|り|ま[えじ]|っ|ぐ)"
_AFTER_E = "(?=[ばるれて]|ま[すせし](?!ます)|な[いくけ]|た[らい])"
_PAST = "た(?![めびちえわ]|くさ|どり|りと|な[いさく])"
_HUMBLE = "(?=致|いた|し|申|を|下さ|くださ|願)"
_NUMERAL = f"[{DIGITS}十百千万億兆壱弐肆伍陸漆捌玖拾佰陌阡仟廿卅]"
_COUNTED = "[円銭年月人名件個割分歳倍％%]"
_IN_A_NUMBER = f"(?<={_NUMERAL}.)(?![岐いうっわ]|日市)|(?<!収.)(?={_NUMERAL}|{_COUNTED}|参|日(?!市))"
_RARE_DIGIT = f"(?<![書売].)(?=[拾十百佰陌千阡仟万億兆円])|(?<=[拾十百佰陌千阡仟万億兆廿卅].)(?={_COUNTED})"

# What to replace, with what, and a pattern that must hold at its end.
_RULES = (
    ("ゐ", "い", ""),
    ("ゑ", "え", ""),
    ("ひ", "い", f"(?:{_AFTER_VERB}|(?<=[用幸].){_ALONE}|(?<=うかが.)){_NOUN_IN_HI}"),
    ("ひ", "い", "(?<=ある.)(?=は)|(?<=[とはう]い.)(?=ま[すしせ]|たい)"),
    ("ふ", "う", f"(?:{_AFTER_VERB}|(?<=[とうあ]い.)){_NOUN_IN_FU}"),
    ("へ", "え", "(?<=[伺云貰].)|(?<=[考答].)(?<![参選思再回応解問返]..)"),
    ("へ", "え", f"(?<=[{_E_VERB}].){_ALONE}(?!の|と)"),
    ("へ", "え", f"(?:(?<=[{_VERB}].){_ALONE}|(?<=[願思].)|(?<=もら.|とい.|踏ま.|たと.)){_AFTER_E}"),
    ("は", "わ", f"(?:(?<=[伺云貰].)|(?<=[思願言行扱伴従失救払使].){_ALONE})(?=[れせずぬねん]|な[いくけか])"),
    ("は", "わ", f"(?<=[終変加伝代].){_ALONE}(?=[らりるれ]|[つっ][てた])"),
    ("は", "わ", "(?<=かか.)(?=ら[ずぬ]|り)|(?<=い.)(?=ゆる)"),
    ("は", "わ", "(?<=すな.)(?=ち)|(?<=あ.)(?=せて)"),
    ("ほ", "お", "(?<=な.)(?=[、，]|さら)|(?<=と.)(?=り)|(?<=お.)(?=むね|よそ)"),
    ("づ", "ず", "(?<=い.)(?=れ)|(?<=わ.)(?=か)|(?<=ま.)(?![くきかけ])"),
    ("を", "お", "(?<=[てで].)(?=り(?:ま|[、，])|る|ら[れなぬずん]|[つっ][てた])"),
    ("やう", "よう", "(?=[になでだ、，。]|が[なあご]|ござ|お願|願)"),
    ("さう", "そう", "(?=い[ふうつっ]|[でだに]|し[てたま]|す[るれ]|な[るりつっれら]|思|考)"),
    ("かう", "こう", "(?<![向つむら]..)(?=い[ふうつっ]|し[てた]|思|考)"),
    ("らう", "ろう", "(?<=だ..)(?=[かとがね。、，]|$)|(?<=であ..|[よな]か..)(?!かが)"),
    ("たう", "とう", "(?=存じ|ござ|御座)"),
    ("せう", "しょう", "(?<=[でま]..)"),
    ("しよう", "しょう", "(?<=ま...)(?<![ま済澄励悩覚冷]ま...)|(?<=で...)(?=[かね]|$|[。？?])"),
    ("ぢや", "じゃ", ""),
    ("じや", "じゃ", "(?=な[いくか]|あり|ござ)"),
    ("つしや", "っしゃ", "(?<=[おら]...)"),
    ("ちよつと", "ちょっと", ""),
    ("つ", "っ", f"(?<![{DIGITS}幾ずづつかる].)(?<!ひと.|いく.|ふた.)(?=て|{_PAST})"),
    ("つ", "っ", "(?<=か.)(?:(?=た(?!く|め|び|だ|ち))|(?<=[わ分向助か]..)(?=て))"),
    ("つ", "っ", "(?<=も.)(?=と[も早深強具詳])"),
    ("つ", "っ", "(?<=は.)(?=きり)|(?<=し.)(?=かり)|(?<=せ.)(?=かく)"),
    ("たゞ", "ただ", ""),
    ("ぬ", "ん", "(?<=ませ.)"),
    ("まする", "ます", "(?<=[りいしきえてじげみれせめけ]...)"),
    # Words that have since come to be written in kana, or with more of it.
    ("致", "いた", "(?<![一誘招合拉極送筆風引].)(?<!思いを.)(?=し[また]|して|す(?!ところ))"),
    ("下さ", "くださ", "(?=い)"),
    ("頂", "いただ", "(?=[きけい])"),
    ("戴", "いただ", "(?<!頂.)(?=[きけい])"),
    ("御座", "ござ", "(?=[いり]ま)"),
    ("居", "お", "(?<=て.)(?=[りるら])"),
    ("有", "あ", "(?=りま[すせし])"),
    ("有難", "ありがと", "(?=う)"),
    ("出来", "でき", "(?=ま[すせ]|ない|る|かね|ず|れば)"),
    ("如何", "いかが", "(?=で)"),
    ("度", "た", "(?<=[ひいしきり].)(?=い(?:と|の|[。、，]|$))"),
    ("只今", "ただいま", ""),
    ("就て", "ついて", "(?<=に..)"),
    ("付て", "ついて", "(?<=に..)"),
    ("申上", "申し上", "(?=げ)"),
    ("差控", "差し控", ""),
    ("承わ", "承", "(?=[らりるれ])"),
    ("聴", "聞", "(?<=[お御].)(?=[きか])"),
    ("御", "お", "(?=答[えへ]|尋ね|[伺願][いひ]|[聞聴][きか]|示し|教[えへ])"),
    ("御答", "お答え", _HUMBLE),
    ("御尋", "お尋ね", _HUMBLE),
    ("御伺", "お伺い", _HUMBLE),
    ("御願", "お願い", _HUMBLE),
    # Each of these is also part of a word: 零細, 壱岐, 収拾, 三参考人.
    ("零", "〇", f"(?<={_NUMERAL}.)(?!細)|(?=[・.．点]?{_NUMERAL}|{_COUNTED}|時|パーセント)"),
    *((old, OLD_NUMERALS[old], _IN_A_NUMBER) for old in "壱弐伍拾佰陌阡仟廿卅"),
    ("参", "三", "(?<![衆持墓古新人日降].)(?=[拾十百佰陌千阡仟万億兆円％%])"),
    ("参", "三", f"(?<=[拾十百佰陌千阡仟万億兆廿卅].)(?={_COUNTED}|日)"),
    *((old, OLD_NUMERALS[old], _RARE_DIGIT) for old in "肆漆捌玖"),
    ("陸", "六", "(?<=[拾佰陌阡仟].)|(?=[拾佰陌阡仟])"),  # 陸十八万人 is the army's strength
    ("弗", "ドル", f"(?<={_NUMERAL}.)(?![素化])"),
    ("点", "・", f"(?<=[{DIGITS}十零].)(?=[{DIGITS}]+(?:[％%倍]|パーセント|ポイント))"),
)  # fmt: skip
_MODERN = {old: new for old, new, _ in _RULES}
# Without groups, and with a plain character first in every branch, the search skips all other characters.
_OLD_FORM = re.compile("|".join(f"{old}(?:{context})" for old, _, context in _RULES))
# A circle is a zero only among digits: ○○円 is a blank, and ○三浦 a speaker's mark.
_CIRCLED = re.compile(
    f"(?:[{DIGITS}]|(?<![○◯])[○◯零](?=[・.．][○◯零]*[{DIGITS}]))"
    f"(?:[・.．]?[○◯零{DIGITS}]|[、，,](?=[○◯零{DIGITS}]{{3}}))+"
)


class Respelled(NamedTuple):
    text: str
    origins: Sequence[int]
    """For each character of `text`, and for its end, the offset into the sentence as it was written."""


def modernise(sentence: str) -> Respelled | None:
    """The sentence in modern spelling; None if it is so already."""
    text = _OLD_KANJI.sub(lambda old: _KANJI[old[0]], sentence)
    if "○" in text or "◯" in text or "零" in text:
        text = _CIRCLED.sub(lambda number: re.sub("[○◯]|零(?!細)", "〇", number[0]), text)
    forms = list(_OLD_FORM.finditer(text))
    if not forms and text == sentence:
        return None
    return Respelled(_OLD_FORM.sub(lambda old: _MODERN[old[0]], text), list(_origins(forms, len(text))))


def _origins(forms: list[re.Match[str]], length: int) -> Iterator[int]:
    position = 0
    for form in forms:
        yield from range(position, form.start())
        yield from (min(form.start() + step, form.end() - 1) for step in range(len(_MODERN[form[0]])))
        position = form.end()
    yield from range(position, length + 1)
