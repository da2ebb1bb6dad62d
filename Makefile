# Every target sets up .venv by itself. It needs Python 3.11 or newer: make PYTHON=python3.12 ...
PYTHON ?= python3
BIN := .venv/bin
BENCHMARKS := engines pictures presses background scale disk memory taps house_cards seats nights messages resilience season history speech coach
ON_POSTGRES := $(addprefix tests/bot/, store tables/test_races.py tables/play/test_results.py \
	tables/people/test_privacy.py cli/test_processes.py community/leagues \
	community/history community/game_nights/test_races.py)

.PHONY: demo setup voice run doctor test test-long test-postgres lint bench docs screenshots

demo: .venv/.dev
	$(BIN)/counselor demo $(GAME)

setup run doctor: .venv/.run
	@$(BIN)/counselor $@

voice: .venv/.run
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-voice.txt
	@echo 'Installed. To download the voice and get a new invite link, run: make setup'

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal -m "not long"

test-long: .venv/.dev
	$(BIN)/pytest -q -n auto -m long

# It needs PostgreSQL installed, and starts a server of its own.
test-postgres: .venv/.dev
	$(BIN)/pytest -q -n auto --postgres $(ON_POSTGRES)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# About five CPU-hours in all. docs/performance.md has each command and its result.
bench: test-long
	$(BIN)/counselor simulate summer-camp --seats normal,random --games 500 --seed 1
	$(BIN)/counselor simulate happy-camper --seats normal,random --games 200 --seed 1
	$(BIN)/counselor simulate summer-camp --seats easy,normal --games 100 --seed 1
	$(BIN)/counselor simulate happy-camper --seats easy,normal --games 100 --seed 1
	$(BIN)/counselor simulate summer-camp --seats hard,normal --games 400 --seed 1 --timing
	$(BIN)/counselor simulate happy-camper --seats hard,normal --games 400 --seed 1 --timing
	$(BIN)/counselor simulate summer-camp --seats hard,normal,normal,normal --games 60 --seed 1 --timing
	$(BIN)/counselor simulate happy-camper --seats hard,normal,normal,normal --games 60 --seed 1 --timing
	set -e; for each in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$each; done

docs: .venv/.dev
	$(BIN)/python -m docs.commands

# It needs Chromium.
screenshots: .venv/.dev
	$(BIN)/python -m docs.screenshots

.venv/.run: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one: make PYTHON=python3.12 ...")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo 'Installing. This takes a minute or so.'
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	touch $@

.venv/.dev: .venv/.run requirements-voice.txt requirements-dev.txt
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@
