"""Statements about behaviour as sentences of one language."""

import re
from collections.abc import Callable, Sequence

from git_pr.behaviour.model import CALLBACK, Behaviour, Deed, Subject, When
from git_pr.description import quoting
from git_pr.description.wording import LANGUAGES, Wording
from git_shared.code.words import words_of
from git_shared.tables import Table
from git_shared.wording import Phrasebook

_MOST_SUBJECTS = 3
_MOST_THINGS = 3
_MOST_IF_ALL = 6
_ROOM_FOR_THINGS = 150
_LONGEST_QUOTE = 340
_LONGEST_ENTRY = 420  # of a change log, which often ends with the consequence
_NAMING = (
    "changed",
    "reworked",
    "query",
    "string",
    "text_replaced",
    "line_replaced",
    "explained",
)  # facts whose sentences name their subject
_WHERE = ("changed", "reworked")
_SWITCHES = frozenset(("is", "has", "can", "should", "show", "with", "force", "use", "ok"))
_OF_SWITCH = {"holds": "is_true", "negated": "fails"}
_FORMS = re.compile(r"\[([^\[\]|]*(?:\|[^\[\]|]*)+)\]")

LISTED = ("entry", "shows", "tested_saying")  # kinds whose statements make one sentence

phrasebooks = {name: Table(__file__, Phrasebook, f"sentences.{name}") for name in LANGUAGES}


class Sentences:
    def __init__(self, words: Wording, censor: Callable[[str], str]) -> None:
        self._words, self._censor = words, censor
        self._book = phrasebooks[words.language]()

    def paragraph(self, behaviours: Sequence[Behaviour]) -> str:
        """Of statements about one subject, which only the first names."""
        if behaviours[0].kind in LISTED:
            return self._listing(behaviours)
        texts, is_named, was_query, was_loss = [], False, False, False
        for one in sorted(
            behaviours, key=lambda one: (one.kind == "explained", not one.introduces)
        ):
            is_named &= one.kind.startswith("query") <= was_query
            texts.append(self.sentence(one, is_named=is_named, is_turn=was_loss))
            was_loss = one.frame == "stopped"
            was_query = one.kind.startswith("query")
            is_named = one.frame != "fact" or one.introduces or one.kind.startswith(_NAMING)
        return self._book.say("space").join(texts)

    def sentence(
        self, behaviour: Behaviour, *, is_named: bool = False, is_turn: bool = False
    ) -> str:
        """With `is_named`, the sentence before named its subject; with `is_turn`, told a loss."""
        book, subjects = self._book, behaviour.subjects
        name = self._subjects(subjects)
        if behaviour.frame == "fact":
            key = book.first_known(
                *[f"again.{behaviour.kind}"] * is_named, f"fact.{behaviour.kind}"
            )
            values = self._values(behaviour.deeds[0])
            is_subject = behaviour.kind in _WHERE or (
                behaviour.introduces and len(subjects) == 1 and subjects[0].inner
            )
            values["what"] = name if subjects and is_subject else values["what"]
            values["count"] = 2 if behaviour.repeats and "index" in key else values["count"]
            text = book.say(key, name=name, **values)
        else:
            frame = f"{behaviour.frame}{'_when' if behaviour.when else ''}"
            is_further = is_named and not (is_turn or behaviour.kind.startswith("returns"))
            key = book.first_known(*[f"again.{frame}"] * is_further, f"frame.{frame}")
            is_new = behaviour.is_inner and subjects[0] == Subject(subjects[0].name)
            form = "again" if is_named else "new" if is_new else "named"
            subject = book.say(f"subject.{form}", name=name, count=len(subjects))
            when = self._when(behaviour.when) if behaviour.when else ""
            text = book.say(key, subject=subject, name=name, does=self._does(behaviour), when=when)
        return self._finished(text)

    def _listing(self, behaviours: Sequence[Behaviour]) -> str:
        values = [self._values(one.deeds[0]) for one in behaviours]
        items = self._words.series(str(one["words"]) for one in values)
        key = f"fact.{behaviours[0].kind}"
        return self._finished(self._book.say(key, words=items, count=len(values)))

    def _finished(self, text: str) -> str:
        is_ended = text.endswith((".”", "!”", "?”"))
        return self._words.capitalised(text if is_ended else self._book.say("stop", sentence=text))

    def doubt(self, kind: str, code: str, place: str = "") -> str:
        return self._book.say(f"doubt.{kind}", place=place, code=self._code(code))

    def _code(self, text: str) -> str:
        return quoting.name(self._censor(text)) if text else ""

    def _subjects(self, subjects: Sequence[Subject]) -> str:
        owners = {
            one.name.rpartition(".")[0]
            if one[1:] == Subject("")[1:] and one.name[-1].isalnum()
            else ""
            for one in subjects
        }
        if len(subjects) > 1 and all(one.route for one in subjects):
            subjects = [Subject(one.route, "route") for one in subjects]
        elif 1 < len(subjects) <= _MOST_SUBJECTS and len(owners) == 1 and (owner := min(owners)):
            own = self._words.series(self._code(one.name.rpartition(".")[2]) for one in subjects)
            return self._book.say("subject.inner", name=self._code(owner), inner=own)
        if len(subjects) <= _MOST_SUBJECTS:
            whole_first = sorted(subjects, key=lambda one: one.is_overload)
            return self._words.series(map(self._subject, whole_first))
        is_alike = all(one.noun == subjects[0].noun for one in subjects)
        if not is_alike:
            return self._book.say("subject.several", name=self._subject(subjects[0]))
        nouns = self._book.say(f"nouns.{subjects[0].noun}")
        return self._book.say(
            "subject.many", count=len(subjects), nouns=nouns, name=self._subject(subjects[0])
        )

    def _subject(self, subject: Subject) -> str:
        name = self._code(subject.name)
        if subject.noun == "constructor":
            name = self._book.say("subject.constructor", name=name)
        if subject.is_overload:
            name = self._book.say("subject.overload", name=name)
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
        room = _LONGEST_ENTRY if deed.kind == "entry" else _LONGEST_QUOTE
        said = quoting.quotation(self._censor(deed.words), room) if deed.words else ""
        words = self._words.say("list.quoted", text=said)
        return {"what": what, "to": to, "was": was, "words": words, "count": len(deed.what)}

    def _thing(self, name: str, default: str) -> str:
        shown = self._code(name)
        return (
            self._book.say("default", name=shown, value=self._code(default)) if default else shown
        )

    def _does(self, behaviour: Behaviour) -> str:
        is_bare = behaviour.frame in ("can", "may")
        number = "one" if len(behaviour.subjects) == 1 and not is_bare else "many"
        *others, last = behaviour.deeds
        text = self._deed(last, {number, "last", behaviour.frame.replace("spared", "stopped")})
        for deed in reversed(others):
            key = "linked" if deed is others[-1] and len(deed.what) <= 1 else "listed"
            key = "linked_list" if key == "listed" and deed is others[-1] else key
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
        kind, code = when.kind, when.code
        name = code.removeprefix("!").removeprefix("not ") if kind == "negated" else code
        if name.replace(".", "_").strip("$@").isidentifier():
            words = words_of(name.rpartition(".")[2])
            if not _SWITCHES.isdisjoint(words) or name.endswith(("ed", "able")):
                kind, code = _OF_SWITCH.get(kind, kind), name
            elif kind == "holds":
                kind = "is_set"
        text = self._book.say(f"when.{kind}", code=self._code(code))
        if when.outer:
            inner = text.removeprefix(self._book.say("when.opening"))
            text = self._book.say("when.both", first=self._when(when.outer), second=inner)
        if when.was:
            text = self._book.say("when.instead", first=text, second=self._when(when.was))
        if when.also is None:
            return text
        second = self._when(when.also).removeprefix(self._book.say("when.opening"))
        return self._book.say("when.either", first=text, second=second)
