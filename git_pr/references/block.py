"""The block of references."""

import re
from collections.abc import Mapping

from git_pr.body.layout import Canvas
from git_pr.body.limits import fit_body
from git_pr.body.outline import outline_of
from git_pr.compose import Composition
from git_pr.description import Block, BlockName
from git_pr.references.lookup import find_links
from git_pr.references.private import is_private_here
from git_pr.writing.wording import wording
from git_shared.git.repository import Repository
from git_shared.markdown import code

_ITEM = re.compile(r"^- `([^`]+)`: <(https?://[^\s<>]+)>$", re.MULTILINE)


def references_block(repo: Repository, composition: Composition, *, look_up: bool) -> Block | None:
    return _block(composition, _new_links(repo, composition, {}) if look_up else {})


def refreshed_references(
    repo: Repository, composition: Composition, body: str, *, look_up: bool
) -> Block | None:
    """Links that the body has stay while their library does, with or without ctx7."""
    outline = outline_of(body)
    texts = (block.text for block in outline.blocks if block.name == BlockName.REFERENCES)
    links = {name: link for text in texts for name, link in _ITEM.findall(text)}
    known = _block(composition, links)
    # Cached ids would let each run reach further, but a second run must change nothing.
    canvas = Canvas(outline, composition.description.language)
    is_settled = known and fit_body(canvas, [*composition.description.blocks, known]).body == body
    if is_settled or not look_up:
        return known
    return _block(composition, links | _new_links(repo, composition, links))


def _new_links(
    repo: Repository, composition: Composition, known: Mapping[str, str]
) -> dict[str, str]:
    private = {new.name for new in composition.new_dependencies if is_private_here(repo, new)}
    skipped = private | known.keys()
    return find_links(repo, [name for name in _libraries(composition) if name not in skipped])


def _libraries(composition: Composition) -> list[str]:
    """Only what a public registry lists: any other name may itself be a secret."""
    return list(dict.fromkeys(new.name for new in composition.new_dependencies if new.is_public))


def _block(composition: Composition, links: Mapping[str, str]) -> Block | None:
    items = [
        f"- {code(name)}: <{links[name]}>" for name in _libraries(composition) if name in links
    ]
    if not items:
        return None
    heading = wording(composition.description.language).say("heading.references")
    return Block(BlockName.REFERENCES, heading, ("\n".join(items),))
