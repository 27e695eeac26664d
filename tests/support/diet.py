"""Invented minutes for tests."""


def speech(label, text, speaker=None, faction=None, position=None):
    return {
        "speaker": speaker or label,
        "speakerGroup": faction,
        "speakerPosition": position,
        "speech": f"○{label}\u3000{text}",
    }


def member(name, text, faction="見本党", title="委員"):
    return speech(f"{name[:2]}{title}", text, name, faction)


def chair(text):
    return speech("司会委員長", text, "司会進", "見本党")


def minister(text):
    return speech("仮名国務大臣", text, "仮名次郎", "見本党", "くらし担当大臣")


def official(text):
    return speech("例示政府参考人", text, "例示三郎", position="くらし省局長")


def witness(text):
    return speech("模擬参考人", text, "模擬学", position="架空大学教授")


def meeting(meeting_id, speeches, date="2025-03-03", session=217, name="くらし委員会", house="衆議院"):
    """None among `speeches` leaves a gap in the order."""
    return {
        "issueID": meeting_id,
        "session": session,
        "nameOfHouse": house,
        "nameOfMeeting": name,
        "date": date,
        "speechRecord": [
            {"speechID": f"{meeting_id}_{order}", "speechOrder": order, **item}
            for order, item in enumerate(speeches, start=1)
            if item
        ],
    }


def reply(*meetings):
    return {"numberOfRecords": len(meetings), "meetingRecord": list(meetings)}


def written_question(number, question="予算を示されたい。", **fields):
    return {
        "house": "衆議院",
        "session": 217,
        "number": number,
        "title": "見本の質問",
        "submitter": "見本花子君",
        "submitted_on": "2025-03-05",
        "question": question,
        **fields,
    }
