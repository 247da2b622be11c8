"""A route is given with its whole path, or not at all."""

import pytest

from git_shared.code.reader import read_source

JAVA = 'class A {{\nfinal String V = "/v1";\nfinal String P = V + "/p";\n{}\nvoid f() {{}}\n}}'
GO = 'package a\nconst p = "/p"\nfunc f() {{\n\tv := g.Group({})\n\tv.GET("/a", h)\n}}'
PYTHON = 'P = "/p"\nr = APIRouter(tags=[t()], prefix={})\n@r.get("/a")\ndef a(): ...'
NEST = "const P = 'p';\n@Controller({})\nclass C {{\n@Get('a')\nf() {{}}\n}}"


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("A.java", '@Path("/o")\n' + JAVA.format('@Path("/a")\n@POST'), ["/o/a"]),
        ("A.java", '@Path("/o")\n' + JAVA.format('@POST\n@Timed\n@Path("/a")'), ["/o/a"]),
        ("A.java", "@Path(A.P)\n" + JAVA.format('@GET\n@Path("/a")'), ["/v1/p/a"]),
        ("A.java", "@Path(Other.P)\n" + JAVA.format('@GET\n@Path("/a")'), []),
        ("A.java", JAVA.format('@GetMapping(produces = "a/b", path = {V + "/a"})'), ["/v1/a"]),
        ("A.java", JAVA.format("@GetMapping(ELSEWHERE)"), []),
        ("A.java", JAVA.format('@GetMapping("${api.root}/a")'), []),
        ("a.go", GO.format("p, guard"), ["/p/a"]),
        ("a.go", GO.format('cfg.Root + "/x"'), []),
        ("a.go", 'func f() {\n\tr.Route("/p", func(r R) {\n\t\tr.Get("/a", h)\n\t})\n}', ["/p/a"]),
        ("a.py", PYTHON.format("P"), ["/p/a"]),
        ("a.py", PYTHON.format("settings.P"), []),
        ("a.py", '@app.get("/a/" + name)\ndef a(): ...', []),
        ("a.py", '@r.get("/a")\ndef a(): ...\napp.include_router(r, prefix="/p")', ["/p/a"]),
        ("a.py", 'class A:\n  def get_urls(self):\n    return [path("a/", self.a)]', []),
        ("a.js", "router.get('/a', h);\napp.use('/p', auth, router);", ["/p/a"]),
        ("a.js", "router.get('/a', h);\napp.use(config.basePath, router);", []),
        ("a.js", "router.get('/a', h);\napp.use(auth, router);", ["/a"]),
        ("a.ts", NEST.format("P"), ["/p/a"]),
        ("a.ts", NEST.format("{ version: '1', path: P }"), ["/p/a"]),
        ("a.ts", NEST.format("Routes.Pets"), []),
        ("a.js", "app.get(`/${base}/a`, h);", []),
        ("a.kt", 'import io.ktor.server.x\nfun f() {\n route(P) {\n  get("/a") {\n  }\n }\n}', []),
        ("a.php", "<?php\nRoute::prefix($p)->group(function () {\n Route::get('a', $h);\n});", []),
        ("routes.rb", 'scope Settings.root do\n  get "a" => "b#c"\nend', []),
        ("A.cs", '[Route("v" + N)]\nclass A {\n[HttpGet("a")]\nvoid F() {}\n}', []),
    ],
)
def test_whole_paths(path, text, expected):
    source = read_source(path, text)
    assert [route.path for route in source.routes] == expected
    assert source.has_unknown_routes == (not expected)
