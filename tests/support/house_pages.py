"""Invented pages in the layouts of the two houses' sites."""

KANJI = str.maketrans("0123456789", "〇一二三四五六七八九")


def _lower(heading, content, session):
    links = '<DIV><A HREF="x.htm">経過へ</A>\n | <A HREF="x.pdf">答弁本文(PDF)へ</A></DIV>'
    return (
        '<HTML><HEAD><meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS"></HEAD><BODY>'
        f'<DIV id="mainlayout"><ul><li><a href="/">第{session}回国会　質問の一覧</a>&nbsp;&gt;</li></ul>'
        f"<H1>{heading}</H1>{links}{content}{links}</DIV><DIV>案内図</DIV></BODY></HTML>"
    ).encode("cp932")


def _upper(heading, content, session):
    return (
        '<html><head><title>質問主意書：参議院</title></head><body><div id="ContentsBox">'
        f"<p>第{session}回国会（常会）</p><h2>{heading}</h2><p><TABLE><TR><TD>{content}</TD></TR></TABLE></p></div>"
        "<div>利用案内</div></body></html>"
    ).encode("utf-8-sig")


def question_page(house, number, text, names="見本　花子", date="令和七年三月五日", session=217):
    title, number = "見本に関する質問主意書<BR>", str(number).translate(KANJI)
    body = f"<HR><BR>\n　{title}" + text.replace("\n", "<BR>\n")
    if house == "衆議院":
        cover = f"{date}提出<BR>質問第{number}号<BR><P>{title}</P><DIV>提出者　　{names}</DIV>"
        return _lower("質問本文情報", cover + body, session)
    cover = (
        f"質問第{number}号<BR>{title}右を提出する。<BR>　　{date}<DIV>{names}</DIV>参議院議長　司会　進　殿"
    )
    return _upper("質問主意書", cover + body, session)


def answer_page(house, number, text, date="令和七年三月十四日", session=217):
    number, serial = str(number).translate(KANJI), str(session).translate(KANJI)
    cover = f"内閣{house[0]}質{serial}第{number}号<BR>　{date}<DIV>内閣総理大臣　仮名</DIV>"
    cover += f"{house}議長　司会　進　殿<BR>"
    cover += f"{house}議員見本花子君提出見本に関する質問に対し、別紙答弁書を送付する。<BR>"
    body = f"<HR>{house}議員見本花子君提出見本に関する質問に対する答弁書<BR>" + text.replace("\n", "<BR>\n")
    if house == "衆議院":
        return _lower("答弁本文情報", f"{date}受領<BR>答弁第{number}号<BR>{cover}{body}", session)
    return _upper("答弁書", cover + body, session)


def list_page(heading, **tables):
    """A table for each caption, with a row for each link."""
    content = "".join(
        f"<table><caption>{caption}</caption>"
        + "".join(f'<tr><td><a href="{link}">本文</a></td></tr>' for link in links)
        + "</table>"
        for caption, links in tables.items()
    )
    return f"<html><body><h2>{heading}</h2>{content}</body></html>".encode("cp932")
