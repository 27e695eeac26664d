"""What a number, a date and a yes or no refuse, and why."""

import pytest
from pydantic import TypeAdapter, ValidationError

from monosashi.ingest.fields import Day, Flag, Integer, Number, Percent


@pytest.mark.parametrize("kind", [Number, Integer, Percent, Day])
def test_a_value_that_is_too_long_is_told_the_limit(kind):
    with pytest.raises(ValidationError, match="103 characters long; the limit for a number or date is 100"):
        TypeAdapter(kind).validate_python("70." + "0" * 100)


@pytest.mark.parametrize(
    ("kind", "typed", "sign"),
    [
        (Integer, "③", "③"),
        (Number, "10²", "²"),
        (Number, "1½", "½"),
        (Number, "⒊", "⒊"),
        (Percent, "㊿％", "㊿"),
        (Day, "2025-②-03", "②"),
    ],
)
def test_a_sign_that_folds_to_a_digit_is_no_digit(kind, typed, sign):
    with pytest.raises(ValidationError, match=f"{sign} is a sign and not a digit"):
        TypeAdapter(kind).validate_python(typed)


def test_a_circled_one_is_no_yes():
    with pytest.raises(ValidationError, match="not a yes or no"):
        TypeAdapter(Flag).validate_python("①")


def test_a_date_in_old_numerals():
    assert str(TypeAdapter(Day).validate_python("昭和廿二年拾月二○日")) == "1947-10-20"
