import pytest

from git_shared.redaction import is_secret_file, redact


@pytest.mark.parametrize(
    "line",
    [
        'API_KEY = "{}"',
        "const dbPassword: string = '{}';",
        'token := "{}"',
        '{{"client_secret": "{}"}}',
        ':password => "{}"',
        'def connect(host, password="{}"):',
        'os.getenv("SECRET_KEY", "{}")',
        'process.env.JWT_SECRET || "{}"',
        'if password == "{}":',
        "export DB_PASS={}",
        "  password: {}",
        "postgres://app:{}@db/app",
    ],
)
def test_a_literal_given_to_a_secret_is_hidden(line):
    assert redact(line.format("hunter2")) == line.format("[hidden]")


@pytest.mark.parametrize("token", ["ghp_" + "a1" * 18, "sk_live_" + "x" * 24, "AKIA" + "A" * 16])
def test_a_token_is_hidden_anywhere(token):
    assert redact(f"use {token} here") == "use [hidden] here"


def test_a_private_key_is_hidden_and_lines_keep_their_numbers():
    key = "-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----"
    assert redact(f"a\n{key}\nb") == "a\n[hidden]\n\n\nb"


@pytest.mark.parametrize(
    "line",
    [
        "hashToken(token: string): string",
        "login(user, password=password)",
        'token = os.environ["TOKEN"]',
        "password: ${DB_PASSWORD}",
        'password = ""',
        'fields = ["token", "name"]',
        "if (token === null) return",
    ],
)
def test_code_about_secrets_is_left_alone(line):
    assert redact(line) == line


def test_secret_files_are_known_by_name():
    secret = [".env", "app/.ENV.local", "tls/server.key", "config/secrets.yml", "ops/id_rsa"]
    ordinary = ["src/secrets.py", "environment.ts", "docs/credentials.md", "keys.go"]
    assert [path for path in secret + ordinary if is_secret_file(path)] == secret
