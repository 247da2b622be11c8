blocks_share_locals: true
values_are_always_public: true
module_files: ['{name}.py', '{name}/__init__.py']
barrels: '(?:^|/)__init__\.py$'
builtins: |-
  abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile
  complex delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr
  globals hasattr hash hex id input int isinstance issubclass iter len list locals map max
  memoryview min next object oct open ord pow print property quit range repr reversed round set
  setattr slice sorted staticmethod str sum super tuple type vars zip
concurrency: '\basyncio\.(?:gather|create_task|ensure_future|wait|as_completed|to_thread|TaskGroup|Lock|Queue|Semaphore|Event)\b|\b(?:threading|multiprocessing)\.[A-Z]\w+|\b(?:Thread|Process)PoolExecutor\b|\brun_in_executor\b'
environment_reads: ['os\.environ(?:\.get\(|\[)\s*["'']([A-Z][A-Z0-9_]+)["'']']

found:
  files: '(?:^|/)(?:settings|config)/|(?:^|/)(?:\w*settings|conf|config|apps|urls|wsgi|asgi|setup|manage|noxfile|__init__)\.py$|\.pyi$'
  folders: '(?:^|/)(?:management/commands|controllers|generators|templatetags|policies|serializers|admin|tasks|channels|validators)(?:/|\.py$)'
  names: '^(?:pytestmark|pytest_\w+)$'
  plain_decorators: '^@(?:staticmethod|classmethod|property|cached_property|dataclass|cache|lru_cache|functools\.\w+)\b'
  plain_bases: '^(?:object|(?:models\.)?Model)$'

packages:
  public_hosts: [pypi.org, pypi.python.org]
  registry_files: [pip.conf, uv.toml]
  are_imported_by_name: true

tests:
  names: ['(.+)_(?:test|spec)', 'test_(.+)', 'tests()']
  cases: ['^[ \t]*(?:async )?def (test_\w+)']
  runners:
    - {marker: pyproject.toml, holds: &named '(?<!\.)\bpytest\b|tool\.pytest', needs: uv.lock, all: uv run pytest, some: 'uv run pytest {paths}'}
    - {marker: pyproject.toml, holds: *named, needs: poetry.lock, all: poetry run pytest, some: 'poetry run pytest {paths}'}
    - &pytest {marker: pyproject.toml, holds: *named, all: pytest, some: 'pytest {paths}'}
    - {<<: *pytest, marker: pytest.ini, holds: null}
    - {<<: *pytest, marker: setup.cfg}
    - {<<: *pytest, marker: tox.ini}
    - {<<: *pytest, marker: requirements.txt}
    - {<<: *pytest, marker: requirements-dev.txt}
    - {<<: *pytest, marker: tests/conftest.py, holds: null}
    - {marker: manage.py, all: python manage.py test, some: 'python manage.py test {modules}'}
