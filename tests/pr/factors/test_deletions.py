"""What loses data, and what only looks so."""

import pytest

from git_pr.facts.model import Facts
from git_shared.git.changes import Status
from tests.support.branches import branch_of

REBUILD = (
    "CREATE TABLE b (id int);\nINSERT INTO b SELECT id FROM a;\nDROP TABLE a;\n"
    "ALTER TABLE b RENAME TO a;\n"
)
RUN_SQL = (
    "operations = [\n    migrations.RunSQL(\n        sql=%r,\n        reverse_sql=%r,\n    ),\n]\n"
)
CREATE, DROP = "CREATE TABLE notes (id int)", "DROP TABLE notes"


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("app/migrations/0002_a.py", RUN_SQL % (CREATE, DROP), None),
        ("app/migrations/0002_a.py", RUN_SQL % (DROP, CREATE), "✅ records_deleted DROP TABLE"),
        ("migrations/1_a.sql", REBUILD, None),
        ("migrations/1_a.sql", "CREATE TABLE t (id int);\nDELETE FROM t;\nDROP TABLE t;\n", None),
        ("migrations/1_a.sql", "DELETE FROM tmp_ids;\n", None),
        ("migrations/1_a.sql", "DELETE FROM templates;\n", "✅ records_deleted DELETE FROM"),
        ("src/Rows.php", "<?php\nfunction f() {\n    # never DELETE FROM orders\n}\n", None),
    ],
)
def test_only_lasting_data_counts(verdict, path, text, expected):
    assert verdict("deletion", {}, {path: text}) == expected


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("    Log.objects.filter(old=False).delete()\n", None),
        ("    if due:\n        Log.objects.filter(old=due).delete()\n", None),
        (
            "    Log.objects.filter(old=True).delete()\n    Tag.objects.all().delete()\n",
            "✅ records_deleted delete",
        ),
    ],
)
def test_an_old_delete_is_not_new_for_being_edited(verdict, new, expected):
    old = "    Log.objects.filter(old=True).delete()\n"
    before, after = ({"a.py": f"def prune(due):\n    start()\n{body}"} for body in (old, new))
    assert verdict("deletion", before, after) == expected


def test_a_renamed_parameter_leaves_one_route(repo):
    code = '@app.delete("/notes/<id>")\ndef _drop(id):\n    return id\n'
    facts = Facts(branch_of(repo, {"app.py": code}, {"app.py": code.replace("id", "note_id")}))
    assert [change.status for change in facts.routes] == [Status.MODIFIED]
