# The tests need ONNX Runtime, which has no build for a Python newer than .python-version's.
PYTHON ?= $(or $(shell command -v python$$(cat .python-version)),python3)
BIN := .venv/bin

.PHONY: demo test lint pytest

demo: .venv/.installed
	$(BIN)/fcos demo

# In parallel, because mypy and pytest's start-up each use one core.
test: .venv/.installed-dev
	$(MAKE) --no-print-directory --jobs=2 lint pytest

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: .venv/.installed-dev
	$(BIN)/pytest -n 2 --dist worksteal

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -e .
	touch $@

# uv unpacks torch and its CUDA libraries in parallel, and leaves bytecode to be cached on first use.
unexport PYTHONDONTWRITEBYTECODE
.venv/.installed-dev: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install uv
	$(BIN)/uv pip install --python $(BIN)/python -e ".[dev,onnx,openvino]"
	touch $@ .venv/.installed
