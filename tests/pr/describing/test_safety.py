"""What a branch holds stays text, and its secrets stay out."""

import re

import pytest
from markdown_it import MarkdownIt

from git_pr.description.overview import changes_as_json
from git_pr.pipeline import self_review

VALUE = "s3cr3t-Value-9f8e7d"
HOSTILE = "@octocat fixes #5 <img src=x> [a](b) | ``` \x1b[31m </details> <!--"


def everything(described):
    renditions = (text for block in described.blocks.values() for text in block.renditions)
    changes = str(changes_as_json(described.composition.judged.context))
    return "\n".join([described.title, changes, *renditions, self_review(described.composition)])


@pytest.mark.parametrize(
    "files",
    [
        {".env": f"SHOP_KEY={VALUE}\n"},
        {".env": f'SHOP_KEY="line\n{VALUE.replace("-", "")}=\n"\n'},
        {".env": f"SHOP_KEY=first\n{VALUE.replace('-', '')}==\n"},
        {"secrets.yml": f"clients:\n  {VALUE}: shop\n"},
        {"config.yml": f"db:\n  word: {VALUE}\n"},
        {"a.py": f'def connect(host, key="{VALUE}"):\n    return host, key\n'},
        {"a.py": f'import os; API_TOKEN = "{VALUE}"\n'},
        {"a.py": f'def f():\n    password = "{VALUE}"\n    return 1\n'},
        {"package.json": f'{{"dependencies": {{"a": "git+https://{VALUE}@host/a"}}}}'},
    ],
)
def test_a_secrets_value_is_never_printed(change, files):
    assert "s3cr3t" not in everything(change({}, files))


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", 'def f():\n    connect(host, password="{}")\n'),
        ("a.py", 'def f(api_key="{}"):\n    pass\n'),
        ("a.py", 'def f(given):\n    if token == "{}":\n        raise Denied\n'),
        ("a.js", 'const options = {{ clientSecret: "{}" }};\n'),
        ("a.js", 'function f() {{ return process.env.DB_PASSWORD || "{}"; }}\n'),
        ("A.java", 'class A {{ void f() {{ client.setToken("{}"); }} }}\n'),
        ("A.java", 'class A {{ void f() {{ map.put("db.password", "{}"); }} }}\n'),
        ("app.yml", "smtp:\n  password: {}\n"),
        ("app.conf", "listen 80\npassword = {}\n"),
        ("run.sh", "export API_TOKEN={}\n"),
        ("templates/a.html", '<script>const apiKey = "{}";</script>\n'),
    ],
)
def test_neither_side_of_a_changed_secret_is_told(change, path, text):
    described = change({path: text.format("sesame")}, {path: text.format("tahini")})
    assert not re.search("sesame|tahini", everything(described))


def test_a_secret_repeated_in_a_commit_message_is_hidden(change):
    message = f"Use {VALUE} to sign\n\nWe moved to {VALUE}."
    described = change({}, {"a.py": f'API_TOKEN = "{VALUE}"\n'}, message)
    assert described.title == "Use [hidden] to sign"
    assert VALUE not in everything(described)


def test_a_numeric_secret_is_not_shown_as_a_changed_constant(change):
    described = change({"a.py": "ADMIN_PASSWORD = 482913\n"}, {"a.py": "ADMIN_PASSWORD = 771204\n"})
    assert not re.search("482913|771204", everything(described))


@pytest.mark.parametrize("language", ["ja", "en"])
def test_users_text_opens_no_markup_pings_nobody_and_closes_nothing(
    repo, change, describe, language
):
    name = HOSTILE.replace("/", "")
    files = {
        f"lib/{name}\n.py": "import os\n",
        "say.py": f'def say(word):\n    """{HOSTILE} and more."""\n'
        f'    if word == "{HOSTILE}":\n        raise ValueError("{HOSTILE}")\n',
        "guide.md": f"# {HOSTILE.replace('<', '')}\n\ntext\n",
        "a.test.js": f"it('{HOSTILE}', () => {{}});\n",
    }
    files |= {f"lib/{name}/m{n}.py": "print()\n" for n in range(15)}
    change({}, files, f"wip {HOSTILE}\n\n{HOSTILE}\n# {HOSTILE}")
    repo.commit(HOSTILE, {"b.txt": "b\n"})
    described = describe(language)
    assert described.issues == "- Fixes #5"
    body = described.body.replace(described.issues, "")
    tokens = MarkdownIt().enable("table").parse(body)
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline}.isdisjoint({"html_inline", "link_open", "image"})
    assert not re.search(
        r"@octocat|fixes #5", "\n".join(c.content for c in inline if c.type == "text")
    )
    html = "".join(token.content for token in tokens if token.type == "html_block")
    assert set(re.findall("<(.*?)>", html)) == {"details", "summary", "/summary", "/details"}
    assert "\x1b" not in body
    rows = [line for line in body.split("\n") if line.startswith("|")]
    assert {len(re.findall(r"(?<!\\)\|", row)) for row in rows} == {4}
