import json

import pytest

from git_shared.code.file_tree import Tree
from git_shared.code.languages.ruby import resolve_constant
from git_shared.code.reader import read_source
from git_shared.code.resolving import manifests_for, resolve_import

TSCONFIG = """{
  // Aliases, as people write them.
  "compilerOptions": {"baseUrl": "src", "paths": {"@/*": ["./*"], "@/ui/*": ["../ui/*"],},},
}"""
MANIFESTS = {
    "tsconfig.base.json": '{"compilerOptions": {"paths": {"@org/core": ["libs/core/index.ts"]}}}',
    "web/tsconfig.json": TSCONFIG,
    "api/tsconfig.json": '{"extends": "../tsconfig.base"}',
    "loop/tsconfig.json": '{"extends": "./tsconfig.json"}',
    "broken/tsconfig.json": '{"compilerOptions": [',
    "packages/db/package.json": json.dumps(
        {
            "name": "@acme/db",
            "exports": {".": {"import": "./dist/index.js"}, "./schema": "./lib/tables.ts"},
            "imports": {"#util/*": "./lib/*.ts"},
        }
    ),
    "go.mod": "// The service.\nmodule example.com/app/v2\n",
    "tools/go.mod": "module example.com/app/v2/tools\n",
    "crates/net-io/Cargo.toml": '[package]\nversion = "1"\nname = "net-io"\n[[bin]]\nname = "x"\n',
}
PATHS = """
    web/src/lib/auth.ts web/src/lib/date/index.tsx web/ui/button.tsx web/src/a.module.css
    libs/core/index.ts packages/db/src/index.ts packages/db/lib/tables.ts
    src/shop/__init__.py src/shop/cart.py src/shop/api/__init__.py src/shop/api/json.py
    src/shop/api/requests.py scripts/helper.py services/pay/billing/__init__.py
    root.go internal/store/user.go tools/gen/main.go
    crates/net-io/src/lib.rs crates/net-io/src/frame.rs crates/net-io/src/cmd/mod.rs
    crates/net-io/src/cmd/get.rs crates/net-io/src/frame/parse.rs
    a/src/main/java/io/x/User.java b/src/main/java/io/x/User.java a/src/main/java/io/y/User.java
    app/models/user.rb app/models/admin/user.rb app/models/concerns/token.rb
    lib/oauth/http_client.rb extras/sponge.rb spec/user.rb config/routes.rb
""".split()  # noqa: SIM905
TREE = Tree({*PATHS, *MANIFESTS}, MANIFESTS)


@pytest.mark.parametrize(
    ("path", "module", "name", "expected"),
    [
        ("web/src/app/page.tsx", "../lib/auth", "", "web/src/lib/auth.ts"),
        ("web/src/app/page.tsx", "../lib/auth.js", "", "web/src/lib/auth.ts"),
        ("web/src/app/page.tsx", "../a.module.css?inline", "", "web/src/a.module.css"),
        ("web/src/app/page.tsx", "@/lib/date", "", "web/src/lib/date/index.tsx"),
        ("web/src/app/page.tsx", "@/ui/button", "", "web/ui/button.tsx"),
        ("web/src/app/page.tsx", "lib/auth", "", "web/src/lib/auth.ts"),
        ("web/src/app/page.tsx", "@acme/db", "", "packages/db/src/index.ts"),
        ("web/src/app/page.tsx", "@acme/db/schema", "", "packages/db/lib/tables.ts"),
        ("web/src/app/page.tsx", "react", "", None),
        ("web/src/app/page.tsx", "../../../../outside", "", None),
        ("packages/db/src/index.ts", "#util/tables", "", "packages/db/lib/tables.ts"),
        ("api/main.js", "@org/core", "", "libs/core/index.ts"),
        ("loop/main.ts", "@org/core", "", None),
        ("broken/main.ts", "@org/core", "", None),
        ("src/shop/api/views.py", "..cart", "Cart", "src/shop/cart.py"),
        ("src/shop/api/views.py", "..", "cart", "src/shop/cart.py"),
        ("src/shop/api/views.py", "shop", "VERSION", "src/shop/__init__.py"),
        ("src/shop/api/views.py", "json", "", None),
        ("src/shop/api/views.py", "requests", "", None),
        ("scripts/run.py", "helper", "", "scripts/helper.py"),
        ("scripts/run.py", "shop.cart", "", "src/shop/cart.py"),
        ("scripts/run.py", "billing", "", "services/pay/billing/__init__.py"),
        ("cmd/main.go", "example.com/app/v2/internal/store", "", "internal/store/"),
        ("cmd/main.go", "example.com/app/v2/tools/gen", "", "tools/gen/"),
        ("cmd/main.go", "example.com/app/v2", "", "/"),
        ("cmd/main.go", "example.com/app/v2x/internal/store", "", None),
        ("crates/net-io/src/cmd/get.rs", "crate::frame", "Frame", "crates/net-io/src/frame.rs"),
        ("crates/net-io/src/cmd/get.rs", "super", "Command", "crates/net-io/src/cmd/mod.rs"),
        ("crates/net-io/src/cmd/get.rs", "super::super", "X", "crates/net-io/src/lib.rs"),
        ("crates/net-io/src/frame.rs", "self::parse", "", "crates/net-io/src/frame/parse.rs"),
        ("app/src/main.rs", "net_io::cmd", "get", "crates/net-io/src/cmd/get.rs"),
        ("app/src/main.rs", "std::io", "Read", None),
        ("b/src/main/java/io/z/Api.java", "io.x.User", "User", "b/src/main/java/io/x/User.java"),
        ("b/Api.java", "io.y.User.Role", "Role", "a/src/main/java/io/y/User.java"),
        ("b/Api.java", "com.vendor.User", "User", None),
        ("bin/run.rb", "oauth/http_client", "", "lib/oauth/http_client.rb"),
        ("app/models/user.rb", "./admin/user", "", "app/models/admin/user.rb"),
        ("bin/run.rb", "net/http", "", None),
    ],
)
def test_an_import_resolves_to_its_file(path, module, name, expected):
    assert resolve_import(TREE, read_source(path, ""), module, name) == expected


@pytest.mark.parametrize(
    ("nesting", "constant", "expected"),
    [
        ([], "User", "app/models/user.rb"),
        (["Admin", "Report"], "User", "app/models/admin/user.rb"),
        ([], "Admin::User", "app/models/admin/user.rb"),
        ([], "User::MAX_AGE", "app/models/user.rb"),
        ([], "Token", "app/models/concerns/token.rb"),
        ([], "OAuth::HTTPClient", "lib/oauth/http_client.rb"),
        ([], "Sponge", "extras/sponge.rb"),
        ([], "Routes", None),
        ([], "Stripe::User", None),
    ],
)
def test_a_ruby_constant_resolves_as_an_autoloader_would(nesting, constant, expected):
    assert resolve_constant(TREE, "app/jobs/a.rb", nesting, constant.split("::")) == expected


def test_only_the_languages_manifests_are_wanted_and_the_nearest_first():
    paths = [f"packages/p{number:03}/package.json" for number in range(400)] + ["go.mod"]
    wanted = manifests_for(paths, [read_source("packages/p399/index.ts", "")])
    assert wanted[0] == "packages/p399/package.json"
    assert "go.mod" not in wanted
    assert len(wanted) == 150
