"""The services that we know by name."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from itertools import accumulate, pairwise

from msgspec import Struct

from git_shared.code.words import words_of
from git_shared.tables import Rules, Table, Words


class Kind(StrEnum):
    SERVICE = "service"
    STORE = "store"
    HOSTED_STORE = "hosted_store"


class Service(Struct, frozen=True):
    name: str  # or its host, if the catalogue lacks it
    kind: Kind = Kind.SERVICE


def is_external(service: Service | None) -> bool:
    """One that the code does not name is taken to be another party's."""
    return service is None or service.kind is not Kind.STORE


class _Entry(Rules):
    kind: Kind = Kind.SERVICE
    modules: Words = Words()
    hosts: Words = Words()
    words: Words = Words()


_entries = Table(__file__, dict[str, _Entry])
_STEP = re.compile(r"[^./\\:]+")


@cache
def service_of_module(module: str) -> Service | None:
    steps = _STEP.findall(module.lower())
    is_hosted = "/" in module and "." in module.partition("/")[0]  # the host is no library
    libraries = [*accumulate(steps, "{}.{}".format)][1 if is_hosted else 0 :]
    prefixes = accumulate(re.findall(r"[^_-]*[_-]", "".join(steps[:1])))
    return _first("modules", reversed([*prefixes, *libraries]))


def service_at(host: str) -> Service:
    domains = accumulate(reversed(host.split(".")), "{1}.{0}".format)
    return _first("hosts", reversed([*domains])) or Service(host)


@cache
def service_named_in(name: str) -> Service | None:
    """Slack for `postToSlack`, and OpenAI for `OpenAiClient`."""
    words = words_of(name)
    return _first("words", [*map("".join, pairwise(words)), *words])


def _first(key: str, candidates: Iterable[str]) -> Service | None:
    return next(filter(None, map(_index(key).get, candidates)), None)


@cache
def _index(key: str) -> Mapping[str, Service]:
    return {
        ".".join(_STEP.findall(value.lower())): Service(name, entry.kind)
        for name, entry in _entries().items()
        for value in getattr(entry, key)
    }
