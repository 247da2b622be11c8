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
        "password = {}",
        "DB_PASSWORD ?= {}",
        'var password string = "{}"',
        'char password[] = "{}";',
        'secret = """{}"""',
        'let token = String::from("{}");',
        'config.setPassword("{}");',
        'props.put("db.password", "{}");',
        "storePassword '{}'",
        '#define WIFI_PASS "{}"',
        "CREATE USER app IDENTIFIED BY '{}';",
        "<db.password>{}</db.password>",
        '<add key="ApiKey" value="{}"/>',
        '<string name="api_key">{}</string>',
        "- name: DB_PASSWORD\n  value: {}",
        "password: |\n  {}\nuser: app",
        "ENV DB_PASSWORD {}",
        "client --password {} --verbose",
        "https://api.example.com/v1?api_key={}&page=1",
        "Server=db;Password={};Pooling=true",
        "${{DB_PASSWORD:-{}}}",
        "curl -u app:{} https://example.com",
        "mysql -u app -p{} shop",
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
        "token = tokens[0]",
        'def login(password):\n    """Log in."""',
        "API_TOKEN = settings.API_TOKEN",
        "password = supplied",
        "  password: string",
        'user = find_token("name")',
        'label("password") + " and " + other',
        "<password>${env.PASSWORD}</password>",
        "add the --password flag",
        "login --password-stdin --token $TOKEN",
        "password: reset it by mail",
    ],
)
def test_code_about_secrets_is_left_alone(line):
    assert redact(line) == line


@pytest.mark.parametrize("path", ["app.ini", "deploy/values.YML", "db.properties.example"])
def test_in_a_settings_file_any_unquoted_value_is_one(path):
    text = "db_token = plain words # note\nid-token: write\npassword: ${FROM_ENV}\n"
    assert redact(text, path) == text.replace("plain words", "[hidden]")


def test_a_plain_word_given_as_a_password_is_hidden_in_prose():
    assert redact("drop `admin_password: opensesame`") == "drop `admin_password: [hidden]`"


def test_secret_files_are_known_by_name():
    secret = [".env", "app/.ENV.local", "tls/server.key", "config/secrets.yml", "ops/id_rsa"]
    ordinary = ["src/secrets.py", "environment.ts", "docs/credentials.md", "keys.go"]
    assert [path for path in secret + ordinary if is_secret_file(path)] == secret
