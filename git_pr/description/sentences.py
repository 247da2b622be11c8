"""Statements about behaviour as sentences of one language."""

import re
from collections.abc import Callable, Sequence

from git_pr.behaviour.model import CALLBACK, Behaviour, Deed, Subject, When
from git_pr.description import quoting
from git_pr.description.wording import LANGUAGES, Wording
from git_shared.tables import Table
from git_shared.wording import Phrasebook

_MOST_SUBJECTS = 3
_MOST_THINGS = 4
_MOST_IF_ALL = 7
_ROOM_FOR_THINGS = 150
_LONGEST_QUOTE = 160
_MENTIONS = ("named", "again", "yet_again")
_AS_WRITTEN = ("holds", "negated")
_FORMS = re.compile(r"\[([^\[\]|]*(?:\|[^\[\]|]*)+)\]")

phrasebooks = {name: Table(__file__, Phrasebook, f"sentences.{name}") for name in LANGUAGES}


class Sentences:
    def __init__(self, words: Wording, censor: Callable[[str], str]) -> None:
        self._words, self._censor = words, censor
        self._book = phrasebooks[words.language]()

    def paragraph(self, behaviours: Sequence[Behaviour]) -> str:
        """Of statements about one subject, which only the first names."""
        texts, named = [], 0
        for one in sorted(behaviours, key=lambda one: one.frame != "fact" and not one.introduces):
            texts.append(self.sentence(one, named))
            named = named + 1 if one.frame != "fact" or one.introduces else 0
        return self._book.say("space").join(texts)

    def sentence(self, behaviour: Behaviour, named: int = 0) -> str:
        """After `named` sentences about the same subject."""
        book, subjects = self._book, behaviour.subjects
        name = self._subjects(subjects)
        if behaviour.frame == "fact":
            text = book.say(f"fact.{behaviour.kind}", name=name, **self._values(behaviour.deeds[0]))
        else:
            is_counted = len(subjects) == 1 and bool(behaviour.repeats)
            is_counted &= all(len(deed.what) <= 1 for deed in behaviour.deeds)
            frame = "only" if is_counted and behaviour.frame == "one_only" else behaviour.frame
            key = f"frame.{frame}{'_when' if behaviour.when else ''}"
            subject = book.say(
                f"subject.{_MENTIONS[min(named, 2)]}", name=name, count=len(subjects)
            )
            when = self._when(behaviour.when) if behaviour.when else ""
            text = book.say(key, subject=subject, name=name, does=self._does(behaviour), when=when)
            if is_counted:
                text = book.say("places", sentence=text, count=len(behaviour.repeats) + 1)
        return self._words.capitalised(
            text if text.endswith("”") else book.say("stop", sentence=text)
        )

    def doubt(self, kind: str, code: str, place: str = "") -> str:
        return self._book.say(f"doubt.{kind}", place=place, code=self._code(code))

    def _code(self, text: str) -> str:
        return quoting.name(self._censor(text)) if text else ""

    def _subjects(self, subjects: Sequence[Subject]) -> str:
        names = [self._subject(one) for one in subjects[: _MOST_SUBJECTS + 1]]
        if len(names) <= _MOST_SUBJECTS:
            return self._words.series(names)
        is_alike = all(one.noun == subjects[0].noun for one in subjects)
        nouns = self._book.say(f"nouns.{subjects[0].noun if is_alike else 'mixed'}")
        return self._book.say(
            "subject.many", count=len(subjects), nouns=nouns, name=self._code(subjects[0].name)
        )

    def _subject(self, subject: Subject) -> str:
        name = self._code(subject.name)
        if subject.noun == "constructor":
            name = self._book.say("subject.constructor", name=name)
        if subject.route:
            name = self._words.say("list.remark", item=name, remark=self._code(subject.route))
        if not subject.inner:
            return name
        key = "subject.callback" if subject.inner == CALLBACK else "subject.inner"
        return self._book.say(key, name=name, inner=self._code(subject.inner))

    def _values(self, deed: Deed) -> dict[str, object]:
        is_complete = len(deed.what) <= _MOST_IF_ALL and len("".join(deed.what)) <= _ROOM_FOR_THINGS
        shown = list(deed.what if is_complete else deed.what[:_MOST_THINGS])
        while len(shown) > 1 and len("".join(shown)) > _ROOM_FOR_THINGS:
            shown.pop()
        names = [self._thing(one, dict(deed.defaults).get(one, "")) for one in shown]
        what = self._words.series(names, len(names))
        if len(shown) < len(deed.what):
            what = self._book.say("some", items=self._words.row(names))
        to, was = self._code(deed.to), self._code(deed.was)
        said = quoting.quotation(self._censor(deed.words), _LONGEST_QUOTE) if deed.words else ""
        words = self._words.say("list.quoted", text=said)
        return {"what": what, "to": to, "was": was, "words": words, "count": len(deed.what)}

    def _thing(self, name: str, default: str) -> str:
        shown = self._code(name)
        return (
            self._book.say("default", name=shown, value=self._code(default)) if default else shown
        )

    def _does(self, behaviour: Behaviour) -> str:
        number = "one" if len(behaviour.subjects) == 1 else "many"
        *others, last = behaviour.deeds
        text = self._deed(last, {number, "last", behaviour.frame})
        for deed in reversed(others):
            key = "linked_list" if len(deed.what) > 1 else "linked"
            key = "listed" if deed is not others[-1] else key
            text = self._book.say(key, first=self._deed(deed, {number, "linked"}), second=text)
        return text

    def _deed(self, deed: Deed, fitting: set[str]) -> str:
        """With its verb in the last of the language's forms that fits."""
        forms = self._book.say("forms").split()
        at = max(index for index, form in enumerate(forms) if form in fitting)
        written = self._book.phrases[f"deed.{deed.kind}"]
        chosen = [_FORMS.sub(lambda found: found[1].split("|")[at], one) for one in written]
        return Phrasebook({"deed": chosen}).say("deed", **self._values(deed))

    def _when(self, when: When) -> str:
        text = self._book.say(f"when.{when.kind}", code=self._code(when.code))
        if when.also is None:
            return text
        if when.kind in _AS_WRITTEN and when.also.kind in _AS_WRITTEN:
            key = "when.both_codes" if when.needs_both else "when.either_codes"
            codes = self._book.say(
                key, first=self._code(when.code), second=self._code(when.also.code)
            )
            return self._book.say("when.holds", code=codes)
        second = self._when(when.also).removeprefix(self._book.say("when.opening"))
        return self._book.say(
            "when.both" if when.needs_both else "when.either", first=text, second=second
        )
