"""`git pr --dry-run` on two public ranges, and on generated branches of three sizes."""

import subprocess

from tests.bench.measure import measure
from tests.support.sandbox import Sandbox

TARGET = 8
TWO_FILE_TARGET = 3
MEGABYTES = 150
PUBLIC_RANGES = (
    ("cli/cli", "v2.59.0", "v2.60.0"),
    ("rails/rails", "d849ee04^", "d849ee04"),
)
TREE_FILES = 2000
CHANGED_FILES = 30
FUNCTIONS = 12

# For each language: a file's head, one of its functions, and a statement that the branch adds.
TEMPLATES = {
    "ts": (
        'import {{ load{other}x0 }} from "../area{area}/module{other}";\n',
        "export async function load{name}(user: User, limit: number) {{\n"
        "  const rows{name} = await load{other}x0(user, limit);\n"
        "{extra}"
        "  return rows{name}.filter((row) => row.owner{name} === user.id);\n"
        "}}\n",
        "  for (const row of rows{name}) await audit{name}(row, 86400);\n",
    ),
    "py": (
        "from area{area}.module{other} import load{other}x0\n",
        "def load{name}(user, limit):\n"
        "    rows{name} = load{other}x0(user, limit)\n"
        "{extra}"
        "    return [row for row in rows{name} if row.owner{name} == user.id]\n",
        '    requests.post("https://api.acme.io/v1/{name}", json=rows{name})\n',
    ),
    "go": (
        "package area\n",
        "func load{name}(user User, limit int) []Row {{\n"
        "\trows{name} := load{other}x0(user, limit)\n"
        "{extra}"
        "\treturn ownedBy{name}(rows{name}, user.ID)\n"
        "}}\n",
        "\tgo audit{name}(rows{name})\n",
    ),
}


def module(number, *, is_changed=False):
    """Its path and text. It calls an earlier module in its own language."""
    suffix = list(TEMPLATES)[number % len(TEMPLATES)]
    head, function, extra = TEMPLATES[suffix]
    other = max(number - len(TEMPLATES), 0)
    names = [f"{number}x{index}" for index in range(FUNCTIONS + 2 * is_changed)]
    functions = (
        function.format(name=name, other=other, extra=extra.format(name=name) * is_changed)
        for name in names
    )
    text = "\n".join([head.format(other=other, area=other % 40), *functions])
    return f"src/area{number % 40}/module{number}.{suffix}", text


def generate(path):
    """The branches `small` and `large`, which changes ten times as many files."""
    repo = Sandbox.init(path)
    repo.commit("Start", dict(map(module, range(TREE_FILES))))
    for name, count in (("small", CHANGED_FILES), ("large", CHANGED_FILES * 10)):
        repo.branch(name, "main")
        repo.commit("feat: audit", dict(module(n * 5, is_changed=True) for n in range(count)))
    repo.git("gc", "-q")
    repo.git("switch", "-q", "main")


def generate_two_files(path):
    """The branch `topic`, which gives one function in each of two files a statement."""
    repo = Sandbox.init(path)
    numbers = range(1, 60, len(TEMPLATES))
    repo.commit("Start", dict(map(module, numbers)))
    repo.branch("topic")
    guard = "    if limit < 0:\n        raise ValueError(limit)\n    return "
    edited = (module(number) for number in numbers[:2])
    repo.commit(
        "fix: refuse a negative limit",
        {name: text.replace("    return ", guard, 1) for name, text in edited},
    )


def dry_run(base, head):
    return ("git", "pr", "--dry-run", "--base", base, "--head", head)


def public_measurements(scratch, clones):
    """In clones with no work tree, where the search cannot use rg."""
    for name, base, head in PUBLIC_RANGES:
        folder = name.replace("/", "+")
        nested = clones / folder / "repo"
        source = nested if nested.is_dir() else clones / folder
        if source.is_dir():
            clone = ["git", "clone", "-q", "--shared", "--no-checkout", source, scratch / folder]
            subprocess.run(clone, check=True)
            command = dry_run(base, head)
            label = f"pr: {name} {head}"
            yield measure(
                label, command, scratch / folder, target=TARGET, memory_target=MEGABYTES, runs=21
            )


def measurements(scratch, options):
    if options.clones:
        yield from public_measurements(scratch, options.clones)
    generate_two_files(scratch / "two")
    command = dry_run("main", "topic")
    yield measure("pr: two files", command, scratch / "two", target=TWO_FILE_TARGET, runs=21)
    path = scratch / "generated"
    generate(path)
    label = f"pr: {CHANGED_FILES} generated files in a tree of {TREE_FILES}"
    # Every function of every file changes, so this is the yardstick for growth, not a usual branch.
    small = measure(label, dry_run("main", "small"), path, memory_target=MEGABYTES)
    yield small
    yield measure(
        "pr: ten times that diff",
        dry_run("main", "large"),
        path,
        target=small.multiple * 10,
        memory_target=MEGABYTES,
        runs=3,
    )
