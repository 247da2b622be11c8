# The first Python on PATH that is new enough.
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
PREFIX ?= $(HOME)/.local
BIN := $(CURDIR)/.venv/bin
PIP := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check
COMMANDS := git-pr git-mai git-grade
OWN_VENV := $(PREFIX)/share/git-review-suite
# uv, pipx, or venv for a virtual environment of our own under PREFIX.
INSTALLER ?= $(firstword $(foreach tool,uv pipx,$(if $(shell command -v $(tool)),$(tool))) venv)

.PHONY: help demo test lint pin bench install install-share uninstall node-tools

help:
	@echo 'make demo       walk the review loop in a scratch repository'
	@echo 'make test       run the tests'
	@echo 'make lint       run ruff, mypy and the import check'
	@echo 'make pin        rewrite the outputs that the tests pin'
	@echo 'make bench      time the commands (CLONES=DIR adds public repositories, MAI=PATH maitake)'
	@echo 'make install    install the commands, manuals and completion for this user'
	@echo 'make uninstall  remove them'

demo: .venv/.runtime
	@PATH="$(BIN):$$PATH" sh docs/demo.sh

test: .venv/.dev node-tools
	"$(BIN)/python" -m pytest -n auto $(ARGS)

lint: .venv/.dev
	"$(BIN)/ruff" format --check
	"$(BIN)/ruff" check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

pin: .venv/.runtime
	"$(BIN)/python" -m tests.pinned $(ARGS)

bench: .venv/.runtime
	PATH="$(BIN):$$PATH" python -m tests.bench $(if $(CLONES),--clones "$(CLONES)") $(if $(MAI),--mai "$(MAI)") $(ARGS)

install: install-with-$(INSTALLER)
	@$(MAKE) --no-print-directory install-share
	@command -v git-mai >/dev/null || echo 'Add $(PREFIX)/bin to PATH, so that git finds the commands.'

install-with-uv:
	UV_TOOL_BIN_DIR="$(PREFIX)/bin" uv tool install --force --reinstall .

install-with-pipx:
	PIPX_BIN_DIR="$(PREFIX)/bin" pipx install --force .

install-with-venv:
	$(call new_venv,"$(OWN_VENV)")
	"$(OWN_VENV)/bin/python" -m pip install --quiet --disable-pip-version-check .
	mkdir -p "$(PREFIX)/bin"
	for name in $(COMMANDS); do ln -sf "$(OWN_VENV)/bin/$$name" "$(PREFIX)/bin/"; done

# uv tool exposes only the commands, and older pipx no completion.
install-share:
	$(call share,man/*.1,man/man1)
	$(call share,docs/*.md,doc/git-review-suite)
	$(call share,shared/completion/bash/*,bash-completion/completions)
	$(call share,shared/completion/zsh/*,zsh/site-functions)
	$(call share,shared/completion/fish/*,fish/vendor_conf.d)

uninstall:
	$(if $(filter uv,$(INSTALLER)),-uv tool uninstall git-review-suite)
	$(if $(filter pipx,$(INSTALLER)),-PIPX_BIN_DIR="$(PREFIX)/bin" pipx uninstall git-review-suite)
	rm -rf "$(OWN_VENV)" "$(PREFIX)/share/doc/git-review-suite"
	cd "$(PREFIX)" && for name in $(COMMANDS); do rm -f bin/$$name share/man/man1/$$name.1 \
		share/bash-completion/completions/$$name share/zsh/site-functions/_$$name \
		share/fish/vendor_conf.d/git-review-suite.fish; done

.venv/.runtime: pyproject.toml
	$(call new_venv,.venv)
	$(PIP) --editable .
	@touch $@

.venv/.dev: .venv/.runtime
	$(PIP) --editable '.[dev]'
	@touch $@

# Without Node, the tests that need Mermaid, a browser or ctx7 are skipped and say so.
node-tools: $(if $(shell command -v npm),tests/node/node_modules/.package-lock.json)

tests/node/node_modules/.package-lock.json: tests/node/package-lock.json
	-cd tests/node && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

define new_venv
@test -n "$(PYTHON)" || { echo 'Python 3.11 or newer is needed; name one with PYTHON=PATH' >&2; exit 1; }
@test -x $(1)/bin/pip || $(PYTHON) -m venv $(1)
endef

# The old file goes first: it may be pipx's link into its own copy.
define share
@mkdir -p "$(PREFIX)/share/$(2)"
for file in $(1); do to="$(PREFIX)/share/$(2)/$${file##*/}"; rm -f "$$to" && cp -L "$$file" "$$to"; done
endef
