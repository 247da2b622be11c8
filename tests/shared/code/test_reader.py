from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from git_shared.code.reader import read_source
from git_shared.code.source import Member, Parameter

SUFFIXES = ["ts", "tsx", "js", "py", "go", "rs", "java", "rb"]
SUFFIXES += ["php", "cs", "kt", "swift", "c", "cpp", "vue", "svelte"]


def read(path, text):
    return read_source(path, dedent(text).removeprefix("\n"))


def outline(source):
    return [(one.kind, one.qualified_name, one.is_public) for one in source.symbols]


def test_typescript_definitions():
    source = read(
        "a.ts",
        """
        export const LIMIT = 5;
        const hash = async (token: string, rounds = 1): Promise<string> => {
          function inner() {}
        };
        export interface User { id: number; name?: string }
        @Injectable()
        export class Auth extends Base<User> implements Guard {
          private check() {}
          login = (name: string) => {};
        }
        function hidden() {}
        export { hash };
        """,
    )
    assert outline(source) == [
        ("constant", "LIMIT", True),
        ("function", "hash", True),
        ("interface", "User", True),
        ("class", "Auth", True),
        ("method", "Auth.check", False),
        ("method", "Auth.login", True),
        ("function", "hidden", False),
    ]
    _, hash_, user, auth, *_ = source.symbols
    assert hash_.signature == "hash(token: string, rounds = 1): Promise<string>"
    assert hash_.parameters == (Parameter("token", "string"), Parameter("rounds", "", True))
    assert user.members == (
        Member("id", is_property=True),
        Member("name", is_optional=True, is_property=True),
    )
    assert (auth.decorators, auth.bases) == (("@Injectable()",), ("Base", "Guard"))
    assert auth.lines == range(6, 11)
    assert source.enclosing(3) is hash_


def test_commonjs_exports_are_public():
    source = read(
        "a.js",
        """
        function listed() {}
        function hidden() {}
        exports.direct = function (a) {};
        module.exports = { listed };
        """,
    )
    assert {one.name for one in source.symbols if one.is_public} == {"listed", "direct"}


def test_python_definitions():
    source = read(
        "a.py",
        '''
        class Store(Base):
            """Keeps things."""
            @cached
            def get(self, key: str, *rest, default=None, **more) -> bytes: ...
            def _drop(self): ...
        ''',
    )
    _, get, drop = source.symbols
    assert get.parameters == (
        Parameter("key", "str"),
        Parameter("rest", is_variadic=True),
        Parameter("default", is_optional=True, is_keyword=True),
        Parameter("more", is_variadic=True, is_keyword=True),
    )
    assert (get.first_line, get.line, get.returns, get.is_public) == (3, 4, "bytes", True)
    assert not drop.is_public
    assert source.code_lines[1] == ""


def test_go_methods_belong_to_their_receiver():
    source = read(
        "a.go",
        """
        package a
        type Pool[T any] struct { Size int; busy bool }
        func (p *Pool[T]) Push(a, b int, rest ...string) error { return nil }
        func (w worker) Run() {}
        """,
    )
    assert outline(source) == [
        ("class", "Pool", True),
        ("method", "Pool.Push", True),
        ("method", "worker.Run", False),
    ]
    assert source.symbols[0].members == (Member("Size"), Member("busy", is_public=False))
    assert [one.type for one in source.symbols[1].parameters] == ["int", "int", "string"]


def test_rust_impls_traits_and_inline_tests():
    source = read(
        "a.rs",
        """
        pub struct Cache;
        impl<T> Cache<T> { pub fn get(&self, key: &str) -> u8 { 0 } pub(crate) fn own() {} }
        impl Drop for Cache { fn drop(&mut self) {} }
        #[cfg(test)]
        mod tests {
            fn helper() { wait(500); }
        }
        """,
    )
    assert outline(source)[1:4] == [
        ("method", "Cache.get", True),
        ("method", "Cache.own", False),
        ("method", "Cache.drop", False),
    ]
    assert source.symbols[3].is_override
    assert source.test_lines == {5, 6, 7}
    assert source.smells() == ()


def test_java_definitions():
    source = read(
        "A.java",
        """
        public class A {
            private static final int LIMIT = 5;
            @Override
            public List<Pet> find(int id, String... names) { new B() { void run() {} }; }
        }
        """,
    )
    assert outline(source) == [
        ("class", "A", True),
        ("constant", "A.LIMIT", False),
        ("method", "A.find", True),
    ]
    assert source.symbols[2].signature == "List<Pet> find(int id, String... names)"
    assert source.symbols[2].is_override


def test_ruby_private_hides_the_later_methods_of_its_own_class():
    source = read(
        "a.rb",
        """
        class Outer
          class Inner
            private
            def a; end
          end
          def b(x, y: 1); end
          private def c; end
          private
          def d; end
          def self.e; end
          public
          def f?; end
        end
        """,
    )
    assert [one.name for one in source.symbols if not one.is_public] == ["a", "c", "d"]


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.ts", "import A, { b as c, type D } from './x'", [("./x", ("A", "c", "D"))]),
        ("a.ts", "import * as fs from 'fs'; import './y'", [("fs", ("fs",)), ("./y", ())]),
        ("a.js", "const { a, b: c } = require('x')", [("x", ("a", "c"))]),
        (
            "a.py",
            "from . import (a, b as c)\nimport os.path",
            [(".", ("a", "c")), ("os.path", ("os",))],
        ),
        (
            "a.go",
            'package a\nimport (y "x/yaml.v3"; "x/pgx/v5")',
            [("x/yaml.v3", ("y",)), ("x/pgx/v5", ("pgx",))],
        ),
        (
            "a.rs",
            "use a::{b, c::{D as E}};\nmod m;",
            [("a", ("b",)), ("a::c", ("E",)), ("self::m", ())],
        ),
        ("A.java", "import a.B;\nimport static c.D.*;", [("a.B", ("B",)), ("c.D", ())]),
        ("a.rb", 'require "json"\nrequire_relative "x"', [("json", ()), ("./x", ())]),
    ],
)
def test_imports(path, text, expected):
    assert [(one.module, one.names) for one in read(path, text).imports] == expected


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        (
            "a.tsx",
            "db.user?.find<T>(f(1)).then(<A.B />, <div />)",
            ["db.user?.find().then", "db.user.find", "f", "A.B"],
        ),
        ("a.rs", "fn f() { Pool::<T>::new(); log!(); }", ["Pool.new", "log"]),
        (
            "A.java",
            "class A { void f() { this.pets.save(new Pet<X>()); } }",
            ["this.pets.save", "Pet"],
        ),
        ("a.rb", "User.where(a: 1).first", ["User.where().first", "User.where"]),
    ],
)
def test_calls(path, text, expected):
    assert [call.callee for call in read(path, text).calls] == expected


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        (
            "a.js",
            "router.post('/users', auth, create);\naxios.get('/x', o);",
            [("POST", "/users", "create")],
        ),
        ("a.js", "// app.get('/x', h)\nconst s = \"app.get('/y', h)\";", []),
        ("app/(shop)/api/[id]/route.ts", "export function GET() {}", [("GET", "/api/[id]", "GET")]),
        (
            "a.ts",
            "@Controller('pets')\nclass C {\n@Get(':id')\nfind() {}\n}",
            [("GET", "/pets/:id", "find")],
        ),
        (
            "a.py",
            'r = APIRouter(prefix="/v1")\n@r.get("/a")\ndef a(): ...',
            [("GET", "/v1/a", "a")],
        ),
        ("a.py", 'urlpatterns = [path("a/", views.a)]', [("", "/a", "views.a")]),
        (
            "a.go",
            'func f() {\n\tv := g.Group("/v1")\n\tv.GET("/a", h)\n\tslog.Any("b", e)\n}',
            [("GET", "/v1/a", "h")],
        ),
        ("a.rs", '#[post("/a")]\nfn a() {}', [("POST", "/a", "a")]),
        (
            "A.java",
            '@RequestMapping("/o")\nclass A {\n@GetMapping("/p")\nvoid p() {}\n}',
            [("GET", "/o/p", "p")],
        ),
        ("routes.rb", 'get "/a" => "home#a"', [("GET", "/a", "home#a")]),
    ],
)
def test_routes(path, text, expected):
    assert [(one.method, one.path, one.handler) for one in read(path, text).routes] == expected


def test_comments_and_strings_are_blanked_in_place():
    source = read("a.ts", 'f("日本語 // x", `a${b}`); // 注釈\n/* two\nlines */ g();')
    assert source.code_lines == ('f("日本語 // x", `a${b}`);', "", "         g();")
    assert source.bare_lines[0] == 'f("        ", ` ${b}`);'


def test_a_secret_default_is_not_kept():
    (connect,) = read("a.py", 'def connect(password="hunter2-hunter2"): ...').symbols
    assert "hunter2" not in repr(connect)


def test_a_file_that_does_not_parse_still_gives_what_it_can():
    source = read("a.py", "def good(): ...\ndef bad(:\n    ) ) \n")
    assert source.symbols[0].name == "good"
    assert source.broken_lines


def test_other_languages_and_minified_code_are_not_read():
    assert read_source("a.zig", "fn main() {}") is None
    assert read_source("a.js", "f(a,b);" * 5000) is None
    assert read_source("A.PY", "def f(): ...").language == "python"


@settings(max_examples=200)
@given(
    st.sampled_from(SUFFIXES),
    st.lists(
        st.sampled_from(
            [
                *"(){}[]<>\"'`#/*\\,;:.=@\n\r\0\ud800é 7",
                "def ",
                "fn ",
                "class ",
                "import ",
                "for ",
                "f",
            ]
        ),
        max_size=40,
    ).map("".join),
)
def test_any_text_is_read_line_for_line(suffix, text):
    source = read_source(f"a.{suffix}", text)
    lines = len(text.removesuffix("\n").split("\n")) if text else 0
    assert len(source.code_lines) == len(source.bare_lines) == lines


def test_rails_routes_take_the_paths_of_the_blocks_around_them():
    source = read(
        "config/routes.rb",
        """
        namespace :api do
          resources :posts do
            resources :comments
            collection do
              get "search"
            end
          end
        end
        resources :tags
        """,
    )
    assert [route.path for route in source.routes] == [
        "/api/posts",
        "/api/posts/:post_id/comments",
        "/api/posts/search",
        "/tags",
    ]


def test_a_definition_that_is_read_as_an_expression_counts_as_broken():
    assert read("a.kt", "val a = 1\n@Stable sealed klass Item\n").broken_lines == (2,)
