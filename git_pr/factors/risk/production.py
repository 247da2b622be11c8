"""Settings that production runs with."""

from collections.abc import Iterator
from posixpath import basename

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import first_line, is_edited
from git_shared.code.roles import Role
from git_shared.confidence import sure_if
from git_shared.tables import Pattern, Rules, Table


class _Rules(Rules):
    sure_paths: Pattern
    paths: Pattern
    elsewhere: Pattern
    setting_code: Pattern


_rules = Table(__file__, _Rules)


def production_settings(facts: Facts) -> Iterator[Evidence]:
    rules = _rules()
    for file in facts.branch.files:
        path = file.path.lower()
        is_setting = file.role is Role.CONFIG or (
            file.role in (Role.SOURCE, Role.ASSET) and rules.setting_code.search(path)
        )
        if not is_setting:
            continue
        is_sure = rules.sure_paths.search(path)
        telling = basename(path) if file.after else path  # a package may be named `infra`
        is_likely = rules.paths.search(telling) and not rules.elsewhere.search(path)
        if (is_sure or is_likely) and is_edited(file):
            yield Evidence(file.path, first_line(file), sure_if(is_sure), "prod_config")
