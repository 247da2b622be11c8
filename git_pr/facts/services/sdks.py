"""Which of a file's calls go through a service's own library."""

from collections.abc import Callable, Sequence
from functools import cached_property

from git_pr.facts.services.catalogue import Service, service_named_in, service_of_module
from git_pr.facts.services.holders import holders
from git_pr.facts.services.rules import rules
from git_shared.code.conventions import conventions_of
from git_shared.code.outside import dotted
from git_shared.code.source import Call, Source

IsOwn = Callable[[Source, str, str], bool]  # whether a module, or a name in it, is the project's

SELF = ("self", "this", "cls")


class Sdks:
    def __init__(self, source: Source, is_own: IsOwn) -> None:
        self.source, self._is_own = source, is_own

    def service_of(self, call: Call) -> Service | None:
        chain = [step.removesuffix("()") for step in dotted(call.callee).split(".")]
        chain = chain[1:] if chain[0] in SELF and len(chain) > 1 else chain
        # Go's methods name their own receiver, so a field may come second.
        held = self._held.get(chain[0]) or (self._held.get(chain[1]) if chain[2:] else None)
        service = held or self._imported.get(chain[0]) or self._named(call, chain)
        if service is None or rules().local_name.search(call.name):
            return None
        function = self.source.enclosing(call.line)
        is_parameter = function and any(one.name == chain[0] for one in function.parameters)
        return None if is_parameter and not held and chain[0] in self._imported else service

    def _named(self, call: Call, chain: Sequence[str]) -> Service | None:
        """`slackClient.post()`, `stripe.plans.list()`, or a class that needs no import."""
        for at, step in enumerate(chain[:-1][:2]):
            service = service_named_in(step)
            is_alone = step.lstrip("_").lower() == (service and service.name.lower())
            if service and (
                rules().client_name.search(step) or (is_alone and at == 0 and chain[2:])
            ):
                return service
        root = chain[0]
        if not root[:1].isupper() or root in self._bound:
            return None
        if (service := service_named_in(root)) in self._opened:
            return service
        if not (call.receiver and conventions_of(self.source.path).classes_are_autoloaded):
            return None
        service = service_of_module(".".join(chain))
        return service if service and not self._is_own(self.source, "", root) else None

    @cached_property
    def _imported(self) -> dict[str, Service]:
        """By each name that an import of a service's library binds."""
        return {
            name: service
            for one in self.source.imports
            for name, original in zip(one.names, one.originals, strict=False)
            if not one.module.startswith(".")
            and (service := service_of_module(f"{one.module}.{original}"))
            and not self._is_own(self.source, one.module, original)
        }

    @cached_property
    def _held(self) -> dict[str, Service]:
        """The variables and fields that hold a service's client."""
        sdks = self._imported

        def is_client(chain: Sequence[str]) -> bool:
            last = chain[-1]
            is_whole = last in ("new", sdks[chain[0]].name)
            is_named = rules().client_name.search(last) or service_named_in(last)
            return bool(is_whole or is_named) and not last.endswith(("Exception", "Error"))

        return {held: sdks[name] for held, name in holders(self.source, sdks, is_client)}

    @cached_property
    def _bound(self) -> set[str]:
        return {name for one in self.source.imports for name in one.names}

    @cached_property
    def _opened(self) -> set[Service]:
        """Those whose whole namespace is imported."""
        modules = (one.module for one in self.source.imports if not one.module.startswith("."))
        return set(filter(None, map(service_of_module, modules)))
