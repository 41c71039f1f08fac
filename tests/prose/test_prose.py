import pytest
from hypothesis import given
from hypothesis import strategies as st

from townforge.errors import UserError
from townforge.prose.pronouns import tidy_pronouns
from townforge.prose.telling import Someone, Teller
from townforge.prose.tokens import Token, escape, parse, write

MARKS = st.text("$[]|{}.ab5 they", max_size=24)


def teller(pronouns="she", name="Ada", **phrases):
    ada = Someone(f"{name} Lund", name, "Lund", tidy_pronouns(pronouns), "miller", "miller", "the $ada.surname house")
    return Teller({"ada": ada}, {"visitors": "the Dogs"} | phrases)


@pytest.mark.parametrize(
    ("pronouns", "told"),
    [
        ("He/Him", "He has lost his hat. The man blames himself."),
        ("she", "She has lost her hat. The woman blames herself."),
        ("they/them", "They have lost their hat. The person blames themself."),
        ("xe/xem/xyr/xyrs/xemself", "Xe has lost xyr hat. The person blames xemself."),
    ],
)
def test_pronouns_nouns_and_verbs_agree(pronouns, told):
    assert (
        teller(pronouns).plain("$ada.they [has|have] lost $ada.their hat. The $ada.person blames $ada.themself.")
        == told
    )


def test_a_token_is_capitalised_only_where_it_opens_a_sentence():
    assert (
        teller().plain("$visitors came. $Ada.home shook for $visitors.")
        == "The Dogs came. The Lund house shook for the Dogs."
    )
    assert teller().plain("$visitors, riding") == "the Dogs, riding"


def test_money_brackets_and_names_with_marks_stay_text():
    assert teller(name="$visitors").plain("$ada paid $5 for $$ada [a|b] to the ${ada.surname}s") == (
        "$visitors paid $5 for $ada [a|b] to the Lunds"
    )


def test_a_wrong_token_gets_a_suggestion():
    with pytest.raises(UserError, match=r"Did you mean \$visitors"):
        teller().plain("$visitor")
    with pytest.raises(UserError, match=r"Did you mean \.their"):
        teller().plain("$ada.thier")


def test_phrases_cannot_loop_or_swell():
    with pytest.raises(UserError, match="back to itself"):
        teller(a="$b", b="$a").plain("$a")
    with pytest.raises(UserError, match="characters"):
        teller(a="$b " * 99, b="$c " * 99, c="x").plain("$a")


@given(MARKS)
def test_escaped_text_reads_as_typed_even_after_a_pronoun(text):
    assert teller().plain("so $ada.they " + escape(text)) == "so she " + text


@given(MARKS)
def test_writing_pieces_back_keeps_their_meaning(text):
    def meaning(text):
        return [piece[:2] if isinstance(piece, Token) else piece for piece in parse(text)]

    assert meaning(write(parse(text))) == meaning(text)
