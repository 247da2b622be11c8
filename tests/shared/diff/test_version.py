from git_shared.code.plain import PlainSource
from git_shared.code.roles import Role
from git_shared.code.words import terms_of
from git_shared.diff.version import NotParsed, Version


def test_a_run_of_terms_is_found_on_each_line_and_an_empty_one_nowhere():
    source = PlainSource("job.lua", "save(order)\nsend(order)\nsave(order)\n")
    version = Version(Role.SOURCE, source, NotParsed.NO_GRAMMAR)

    assert version.find(terms_of("save(order)")) == [1, 3]
    assert version.find(()) == []
