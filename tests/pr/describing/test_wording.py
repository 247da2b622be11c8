from string import Formatter

import pytest

from git_pr.behaviour.rules import rules
from git_pr.description.sentences import phrasebooks
from git_pr.description.wording import LANGUAGES, wording
from git_pr.facts.schema import schema_rules
from git_shared.scoring.rubric import Axis, standard_rubric

JAPANESE, ENGLISH = wording("ja"), wording("en")


def placeholders(forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def test_both_languages_say_the_same_things():
    def shape(words):
        return {key: placeholders(forms) for key, forms in words.phrases.items()}

    assert shape(JAPANESE) == shape(ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_that_the_tables_name_has_its_words(language):
    kinds = {"factor": [], "lens": [], "remedy": [], "check": []}
    for name, axis in standard_rubric().axes.items():
        wanted = {Axis.CLEANUP: ("lens", "remedy"), Axis.RISK: ("check",)}.get(axis, ())
        for kind in ("factor", *wanted):
            kinds[kind].append(name)
    kinds["schema"] = set(schema_rules().statements) - {"table"}
    keys = {f"{kind}.{name}" for kind, names in kinds.items() for name in names}
    assert keys - wording(language).phrases.keys() == set()


def test_japanese_has_spaces_around_code_but_not_inside_itself():
    assert JAPANESE.say("title.did.flag", what=JAPANESE.series("ab")) == "a と b を追加"
    assert (
        JAPANESE.say("title.did.flag", what=JAPANESE.series("abcde", 2)) == "a、b ほか 3 件を追加"
    )


def test_english_lists_and_plurals():
    assert ENGLISH.series("abcd", 3) == "a, b, c and d"
    assert ENGLISH.series("abcde", 3) == "a, b, c and 2 more"
    assert [ENGLISH.say("factor.lines_changed", count=n) for n in (1, 1200)] == [
        "1 line",
        "1,200 lines",
    ]


def test_every_kind_of_statement_has_a_sentence_in_both_languages():
    japanese, english = (phrasebooks[language]().phrases for language in LANGUAGES)
    assert japanese.keys() == english.keys()
    for group, weights in (("fact", rules().facts), ("deed", rules().deeds)):
        keys = {key for key in english if key.startswith(f"{group}.")}
        assert keys == {f"{group}.{kind}" for kind in weights}
        assert [
            key for key in keys if placeholders(japanese[key]) != placeholders(english[key])
        ] == []
