"""Telling a title from a subcommand."""

from collections.abc import Iterator

import click

from git_mai.commands.parsing import UNNAMED, Group

_LIST_FILTERS = ("--reviewer", "--label", "--color")
_TYPO_DISTANCE = 2
# Any other word has always been a title, and must stay one: so this list never grows.
_RESERVED = (
    *("list", "show", "diff", "comment", "accept", "reject"),
    *("create", "edit", "close", "reopen", "submit", "checkout"),
)
# What the same step is called by other tools, or one level up.
_SYNONYMS = {
    "merge": "pr submit",
    "approve": "pr accept",
    "view": "pr show",
    "status": "status",
    "sync": "sync",
    "init": "init",
    "doctor": "doctor",
}


class PullGroup(Group):
    """With no subcommand, `git mai pr` lists, or given anything but filters, creates."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words = list(_without_common_options(args))
        if words[:1] == ["help"]:
            args = [*words[1:], "-h"]
        elif not ctx.resilient_parsing and not (words and self._is_command(ctx, words)):
            ctx.meta[UNNAMED] = True
            args = ["list" if _are_filters(words) else "create", *args]
        return super().parse_args(ctx, args)

    def _is_command(self, ctx: click.Context, words: list[str]) -> bool:
        if words[0] in (*_RESERVED, "-h", "--help"):
            return True
        return words[0] in self.commands and not self._is_only_a_title(ctx, words)

    def _is_only_a_title(self, ctx: click.Context, words: list[str]) -> bool:
        """Whether the line opens a pull request, as `git mai pr review --into main` does."""
        create = self.commands["create"]
        parser = create.make_parser(click.Context(create, parent=ctx))
        try:
            given = parser.parse_args(list(words))[0]
        except click.UsageError:
            return False
        return len(given["words"]) == 1 and {"-h", "--help"}.isdisjoint(words)


def refuse_typo(title: str) -> None:
    """A bare word that is nearly a subcommand must not become a pull request."""
    context = click.get_current_context()
    if UNNAMED not in context.meta:
        return
    word = title.lower()
    # Among equally near names, the one with the word's own letters: `lsit` is `list`, not `edit`.
    names = sorted(_RESERVED, key=lambda name: (len(set(word) ^ set(name)), name))
    nearest = min(names, key=lambda name: _edit_distance(word, name))
    distance = _edit_distance(word, nearest)
    if meant := _SYNONYMS.get(word) or (distance <= _TYPO_DISTANCE and f"pr {nearest}"):
        message = f"'{title}' is no subcommand; did you mean 'git mai {meant}'? For a title use -t"
        raise click.UsageError(message, context.parent)


def _without_common_options(args: list[str]) -> Iterator[str]:
    rest = iter(args)
    for word in rest:
        if word == "-C":
            next(rest, None)
        elif word not in ("--json", "-y") and not word.startswith("-C"):
            yield word


def _are_filters(words: list[str]) -> bool:
    rest = iter(words)
    for word in rest:
        flag, has_value, _ = word.partition("=")
        if flag == "--state":
            return True
        if flag not in _LIST_FILTERS:
            return False
        if not has_value:
            next(rest, None)
    return True


def _edit_distance(one: str, other: str) -> int:
    if abs(len(one) - len(other)) > _TYPO_DISTANCE:
        return abs(len(one) - len(other))
    row = list(range(len(other) + 1))
    for done, letter in enumerate(one, 1):
        above, row = row, [done]
        for at, candidate in enumerate(other):
            row.append(min(above[at + 1] + 1, row[at] + 1, above[at] + (letter != candidate)))
    return row[-1]
