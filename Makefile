PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin

.PHONY: run test test-all test-tools test-js check check-install simulate explore gallery format translations pictures constraints bench

run: .venv/.run
	$(BIN)/dorehami serve $(ARGS)

PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadgroup

test: test-tools test-js
	$(PYTEST) -m "not slow" $(ARGS)

# The rest: the studies, the other browser tests and engines, faults, stored sites and hosting.
test-all: test-tools
	$(PYTEST) -m slow $(ARGS)

test-tools: .venv/.dev
	@which chromium-headless-shell chromium chromium-browser google-chrome | grep -q . || $(BIN)/playwright install chromium || true
	@# The tests start many servers, and each would compile the app again where Python is told to write no bytecode.
	@$(BIN)/python -m compileall -q app migrations

test-js:
	@if which node >/dev/null; then node --test tests/js/*.test.js; \
	else echo "Skipped the scripts' unit tests. Install Node 18 or later."; test -z "$$CI"; fi

check: .venv/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry app migrations
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc --project tsconfig.json
	$(NODE_BIN)/tsc --project tsconfig.worker.json
	$(NODE_BIN)/tsc --project tests/js

check-install: .venv/.dev
	$(BIN)/python -m scripts.check_install

# SEED=N replays one history. Otherwise it takes new seeds until it has made STEPS steps.
HISTORY = --steps $(or $(STEPS),$(1)) $(if $(SEED),--seed $(SEED)) $(ARGS)
simulate: .venv/.dev
	$(BIN)/python -m tests.simulation $(call HISTORY,100000)

explore: test-tools
	$(BIN)/python -m tests.explorer $(call HISTORY,500)

gallery: test-tools
	$(BIN)/python -m tests.explorer --gallery $(call HISTORY,300)

format: .venv/.dev node_modules
	$(BIN)/ruff check --fix --quiet --exit-zero .
	$(BIN)/ruff format .
	$(NODE_BIN)/biome check --write

translations: .venv/.dev
	$(BIN)/python -m scripts.translations

pictures: .venv/.dev
	$(BIN)/python -m scripts.pictures

constraints: .venv/.dev
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

# BENCH may also be growth, groups, nights, home, small_server, soak, phone, party, all_together, floods, cores,
# busy_bots, slow, tournament, coach, chances, draws, daily, prune or replays.
BENCH ?= peers
bench: .venv/.dev benchmarks/node/node_modules
	$(BIN)/python -m benchmarks.$(BENCH) $(ARGS)

node_modules: package.json
	npm install --no-audit --no-fund
	@touch $@

benchmarks/node/node_modules: benchmarks/node/package.json
	cd benchmarks/node && npm install --no-audit --no-fund --legacy-peer-deps
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.run
