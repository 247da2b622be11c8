"""Each edge is a real import or call: the right ones are found, and lookalikes are not."""

import pytest

from tests.support.pictures import draw

pytestmark = pytest.mark.needs("mermaid")


def edges(repo, files, added=""):
    """With `OLD` edited to `NEW` wherever it stands. The file `added` is new."""
    after = {path: text.replace("OLD", "NEW") for path, text in files.items() if "OLD" in text}
    return draw(repo, {path: files[path] for path in files if path != added}, after).edges


def test_typescript_follows_barrels_aliases_and_default_exports(repo):
    files = {
        "lib/index.ts": "export * from './hash';\nexport { pad as fill } from './pad';\n",
        "lib/hash.ts": "export function digest() {\n  return OLD;\n}\n",
        "view.ts": "export default function render() {\n  return OLD;\n}\n",
        "lib/pad.ts": "export function pad() {\n  return 1;\n}\n",
        "main.ts": """
            import { digest, fill } from './lib';
            import show from './view';
            export function main() {
              return show(digest(fill(OLD)));
            }
        """,
    }
    assert edges(repo, files, "main.ts") == {
        ("main", "digest"),
        ("main", "render"),
        ("main", "pad"),
    }


def test_a_function_is_found_in_an_exported_object(repo):
    files = {
        "api.js": "const send = () => {\n  return OLD;\n};\nexport default { send };\n",
        "page.js": "import api from './api';\nfunction show() {\n  api.send(OLD);\n}\n",
    }
    assert edges(repo, files) == {("show", "send")}


def test_python_follows_modules_methods_and_templates(repo):
    files = {
        "shop/__init__.py": "",
        "shop/cart.py": "class Cart:\n    def add(self):\n        return OLD\n",
        "templates/shop/cart.html": "<p>OLD</p>\n",
        "shop/views.py": """
            from . import cart
            def show(request, basket: cart.Cart):
                basket.add()
                return render(request, "shop/cart.html", OLD)
        """,
        "shop/urls.py": "from . import views\nurls = [path('cart/', views.show)]\n",
    }
    assert edges(repo, files) == {
        ("/cart", "show"),
        ("show", "Cart.add"),
        ("show", "cart.html"),
    }


def test_go_follows_packages_siblings_and_fields(repo):
    files = {
        "go.mod": "module example.com/app\n",
        "store/user.go": "package store\nfunc (s *Storage) RemoveUser() int { return OLD }\n",
        "mail/send.go": "package mail\nfunc Send() {}\n",
        "web/reply.go": "package web\nfunc reply() int { return OLD }\n",
        "web/user.go": """
            package web
            import "example.com/app/mail"
            func (h *handler) remove() {
                h.store.RemoveUser(reply(), mail.Send(OLD))
            }
        """,
    }
    assert edges(repo, files, "web/user.go") == {
        ("handler.remove", "Storage.RemoveUser"),
        ("handler.remove", "reply"),
        ("handler.remove", "Send"),
    }


def test_rust_follows_paths_and_ignores_inline_tests(repo):
    files = {
        "src/lib.rs": "mod db;\nmod server;\nmod clock;\npub use db::Db;\n",
        "src/db.rs": "pub struct Db;\nimpl Db {\n    pub fn open() -> u8 { OLD }\n}\n",
        "src/clock.rs": "pub fn now() {}\npub fn fake() {}\n",
        "src/server.rs": """
            use crate::Db;
            pub fn run() { Db::open(crate::clock::now(), other::Db::open(), OLD); }
            #[cfg(test)]
            mod tests {
                fn works() { crate::clock::fake(OLD); }
            }
        """,
    }
    assert edges(repo, files, "src/server.rs") == {("run", "Db.open"), ("run", "now")}


def test_java_follows_a_fields_type(repo):
    files = {
        "src/a/Pets.java": "package a;\nclass Pets {\n  int save() { return OLD; }\n}\n",
        "src/b/Owners.java": "package b;\npublic class Owners {\n  public void save() {}\n}\n",
        "src/a/Shop.java": """
            package a;
            import b.Owners;
            class Shop {
              private final Owners store;
              void sell() { this.store.save(OLD); }
            }
        """,
    }
    assert edges(repo, files, "src/a/Shop.java") == {("Shop.sell", "Owners")}


def test_ruby_follows_constants_receivers_and_routes(repo):
    files = {
        "config/routes.rb": 'post "/ban" => "users#ban"\n',
        "app/models/user.rb": "class User\n  def block\n    OLD\n  end\nend\n",
        "app/mailers/notice.rb": "class Notice\n  default from: OLD\nend\n",
        "app/controllers/users_controller.rb": """
            class UsersController
              def ban
                Notice.deliver(@user.block, OLD)
              end
            end
        """,
    }
    assert edges(repo, files) == {
        ("POST /ban", "UsersController.ban"),
        ("UsersController.ban", "User.block"),
        ("UsersController.ban", "Notice"),
    }


CALLS_THROUGH_A_TYPE = {
    "php": {
        "app/Till.php": "<?php namespace App;\nclass Till {\n function add() { return OLD; }\n}",
        "app/Shop.php": """<?php
            namespace App;
            class Shop {
                public function __construct(private Till $box) {}
                public function sell() { $this->box->add(OLD); }
            }
        """,
    },
    "csharp": {
        "Till.cs": "public class Till : ITill {\n public int add() { return OLD; }\n}\n",
        "Shop.cs": "class Shop {\n readonly ITill _box;\n void sell() { _box.add(OLD); }\n}\n",
    },
    "kotlin": {
        "a/Money.kt": "package a\nclass Till {\n  fun add(): Int { return OLD }\n}\n",
        "a/Shop.kt": "package a\nclass Shop(val box: Till) {\n  fun sell() { box.add(OLD) }\n}\n",
    },
    "swift": {
        "Money.swift": "extension Till {\n  func add() -> Int { return OLD }\n}\n",
        "Shop.swift": "class Shop {\n  let box: Till\n  func sell() { box.add(OLD) }\n}\n",
    },
    "cpp": {
        "till.cc": "int Till::add() {\n  return OLD;\n}\n",
        "shop.cc": "void Shop::sell(Till const* box) {\n  box->add(OLD);\n}\n",
    },
    "go": {
        "a/till.go": "package a\nfunc (t *Till) add() int { return OLD }\n",
        "a/shop.go": "package a\nfunc (s Shop) sell() {\n\tbox := &Till{}\n\tbox.add(OLD)\n}\n",
    },
    "python": {
        "till.py": "class Till:\n    def add(self):\n        return OLD\n",
        "shop.py": """
            from till import Till
            class Shop:
                def __init__(self):
                    self.box = Till()
                def sell(self):
                    self.box.add(OLD)
        """,
    },
    "typescript": {
        "till.ts": "export class Till {\n  add() { return OLD; }\n}\n",
        "shop.ts": """
            import { Till } from './till';
            class Shop {
              constructor(private box: Till) {}
              sell() { this.box.add(OLD); }
            }
        """,
    },
}


@pytest.mark.parametrize("files", CALLS_THROUGH_A_TYPE.values(), ids=CALLS_THROUGH_A_TYPE)
def test_a_method_is_found_by_its_receivers_type(repo, files):
    assert edges(repo, files) == {("Shop.sell", "Till.add")}


def test_c_calls_lead_to_the_definition_and_never_to_another_files_static_one(repo):
    files = {
        "till.h": "int add(int);\n",
        "till.c": "int add(int n) {\n  return OLD;\n}\nstatic int pad() { return OLD; }\n",
        "shop.c": '#include "till.h"\nvoid sell(void) {\n  add(pad(OLD));\n}\n',
    }
    assert edges(repo, files) == {("sell", "add")}


@pytest.mark.parametrize("suffix", ["vue", "svelte"])
def test_a_components_script_is_followed(repo, suffix):
    script = "<script>\nimport { add } from './till';\nfunction sell() { add(OLD); }\n</script>\n"
    files = {"till.ts": "export function add() {\n  return OLD;\n}\n", f"Shop.{suffix}": script}
    assert edges(repo, files) == {("sell", "add")}


LOOKALIKES = {
    "a header's declaration": {
        "a.h": "extern const Meter clock_meter;\nint other(int OLD);\n",
        "a.c": "const Meter clock_meter = { OLD };\n",
    },
    "a method of another class than the receiver's": {
        "Till.cs": "public class Till {\n public int Add() { return OLD; }\n}\n",
        "Shop.cs": "class Shop {\n void Sell(List<Till> till) { till.Add(OLD); }\n}\n",
    },
    "a function of another package": {
        "a/A.kt": "package a\nfun finish(): Int { return OLD }\n",
        "b/B.kt": "package b\nclass B : Page() {\n  fun close() { finish(OLD) }\n}\n",
    },
    "a comment and a string": {
        "a.py": "def total():\n    return OLD\n",
        "b.py": "from a import total\ndef show():\n    return 'total()', OLD  # total()\n",
    },
    "the same name from a library": {
        "a.ts": "export function parse() {\n  return OLD;\n}\n",
        "b.ts": "import { parse } from 'yaml';\nexport function load() {\n  parse(OLD);\n}\n",
    },
    "a parameter": {
        "lib/a.rb": "class A\n  def unique_key_name\n    OLD\n  end\nend\n",
        "lib/b.rb": "class B\n  def drop(unique_key_name)\n    p unique_key_name, OLD\n end\nend",
    },
    "a local variable": {
        "a.go": "package a\nfunc limit() int { return OLD }\n",
        "b.go": "package a\nfunc run() {\n\tlimit := 3\n\tprint(limit, OLD)\n}\n",
    },
    "a receiver that resembles a class": {
        "a/a.go": "package a\nfunc (r Repository) RepoName() int { return OLD }\n",
        "b/b.go": "package b\nfunc run() {\n\trepo := find()\n\trepo.RepoName(OLD)\n}\n",
    },
    "a library's class of the same name": {
        "src/lib.rs": "pub struct Error;\nimpl Error {\n    pub fn new() -> u8 { OLD }\n}\n",
        "src/b.rs": "use crate::Error;\nfn run() { other::Error::new(OLD); }\n",
    },
    "a receiver that is only the end of a class's name": {
        "a.py": "class MoveUser:\n    def save(self):\n        return OLD\n",
        "b.py": "from a import MoveUser\ndef run(user):\n    user.save(OLD)\n",
    },
    "an export": {"a.js": "function a() {\n  return OLD;\n}\nmodule.exports = { a, OLD };\n"},
    "a function that is put on another": {
        "a.js": "const load = () => OLD;\nload.success = () => ({\n  type: OLD,\n});\n"
    },
    "a constant": {
        "a.py": "LIMIT = 'OLD'\n",
        "b.py": "from a import LIMIT\ndef run():\n    return LIMIT.upper(), LIMIT, OLD\n",
    },
    "a long name that is defined twice": {
        "a.py": "class A:\n    def load_all_rows(self):\n        return OLD\n",
        "b.py": "def run(source):\n    return source.load_all_rows(OLD)\n",
        "c.py": "class C:\n    def load_all_rows(self):\n        return 1\n",
    },
}


@pytest.mark.parametrize("files", LOOKALIKES.values(), ids=LOOKALIKES)
def test_a_lookalike_draws_no_edge(repo, files):
    assert edges(repo, files) == set()


def test_a_type_is_no_call_of_the_function_that_shares_its_name(repo):
    files = {
        "state.c": "void app_state(int on) {\n  keep(OLD);\n}\n",
        "queue.c": "int done(struct app_state now) {\n  return OLD;\n}\n",
        "main.c": "void run(void) {\n  app_state(OLD);\n}\n",
    }
    assert edges(repo, files) == {("run", "app_state")}


def test_the_methods_of_a_plain_object_call_each_other(repo):
    page = """
        export default {
          methods: {
            open() {
              return OLD;
            },
          },
          mounted() {
            this.open(OLD);
          },
        };
    """
    assert edges(repo, {"page.js": page}) == {("mounted", "open")}


def test_a_variable_that_spells_the_end_of_a_class_name_is_one(repo):
    files = {
        "Models/Store.php": "<?php\nclass A_CartStore {\nfunction put() { return OLD; }\n}\n",
        "web/move.php": """
            <?php
            function move() {
              $cartStore = Maker::make();
              return $cartStore->put(OLD);
            }
            function other($store) {
              return $store->put(OLD);
            }
        """,
    }
    assert edges(repo, files) == {("move", "A_CartStore.put")}


def test_a_class_is_not_drawn_beside_its_own_method(repo):
    shop = "from rate import Rate, f\nclass Shop:\n  r = Rate({0})\n  def pay(self):\n    f({0})\n"
    rate = "class Rate:\n    a = {0}\ndef f(n):\n    return {0}\n"
    before, after = ({"rate.py": rate.format(n), "shop.py": shop.format(n)} for n in (1, 2))
    assert set(draw(repo, before, after).nodes) == {"Shop.pay", "f"}


def test_a_new_method_is_found_by_a_name_that_only_the_branch_uses(repo):
    cart = "class Cart:\n    def total(self):\n        return 1\n"
    before = {"cart.py": cart, "pay.py": "def pay(it):\n    return 1\n"}
    after = {
        "cart.py": f"{cart}    def add_tax(self):\n        return 2\n",
        "pay.py": "def pay(it):\n    return it.add_tax()\n",
    }
    assert draw(repo, before, after).news == {("pay", "Cart.add_tax"): "came"}


def test_each_route_of_a_table_has_its_own_state_and_arrow(repo):
    imports = "import { list, make } from './users';\nrouter.get('/users', list);\n"
    users = "export function list() {{\n  return {};\n}}\n"
    after = {
        "routes.js": f"{imports}router.post('/users', make);\n",
        "users.js": users.format(2) + "export function make() {\n  save();\n}\n",
    }
    picture = draw(repo, {"routes.js": imports, "users.js": users.format(1)}, after)
    assert picture.news == {("GET /users", "list"): "", ("POST /users", "make"): "came"}
    assert [picture.look(f"{verb} /users")[2] for verb in ("GET", "POST")] == ["unchanged", "added"]


def test_a_field_named_like_its_class_is_another_object(repo):
    code = (
        "<?php\nclass PageLoader {{\n"
        "  function fetch($url) {{ return $this->loadPage($url, {}); }}\n"
        "  function loadPage($url, $n) {{ return $this->pageLoader->fetch($url, {}); }}\n}}\n"
    )
    picture = draw(
        repo, {"PageLoader.php": code.format(1, 1)}, {"PageLoader.php": code.format(2, 2)}
    )
    assert list(picture.news) == [("PageLoader.fetch", "PageLoader.loadPage")]
