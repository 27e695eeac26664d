# Empty: the first Python on PATH that Monosashi runs on.
PYTHON ?=
VENV ?= .venv
GINZA_VENV ?= .venv-ginza
OUT ?= warehouse
REPORT_LANG ?= ja
TIMES ?= 1
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
TORCH_VERSION = 2.13.0
BIN = $(VENV)/bin
# The workers fill the cores. Threads of torch and NumPy would only spin while they wait for one.
PYTEST = OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder

# The tests start Python hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-fast pytest test-long lint benchmark gpu other-python

run: $(VENV)/.installed
	$(BIN)/monosashi build $(if $(DATA),"$(DATA)") --out "$(OUT)"
	$(BIN)/monosashi report --out "$(OUT)" --lang $(REPORT_LANG)

# Side by side, as each leaves a core idle at times.
test: $(VENV)/.installed
	$(MAKE) --jobs 2 --keep-going --no-print-directory lint pytest

test-fast: $(VENV)/.installed
	$(PYTEST) -m "not slow"

pytest: $(VENV)/.installed
	$(PYTEST)

test-long: $(VENV)/.installed
	$(PYTEST) tests/long/test_*.py

lint: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy python benchmarks scripts
	$(BIN)/mypy models
	$(BIN)/sqlfluff lint --processes 0 models tests/dbt

benchmark: $(VENV)/.installed $(if $(DATA),$(GINZA_VENV)/.installed)
	$(BIN)/python benchmarks/small_builds.py
ifneq ($(DATA),)
	$(BIN)/python benchmarks/archive.py "$(DATA)" $(if $(HISTORY),"$(HISTORY)") --cold --times $(TIMES) \
		--ginza-python $(GINZA_VENV)/bin/python
endif

# Three equals signs, because the CPU build would satisfy two.
gpu: $(VENV)/.installed
	$(BIN)/pip install "torch===$(TORCH_VERSION)"

# torch comes first and pinned: an open range may resolve to gigabytes of CUDA libraries.
# uv installs the rest five times as fast as pip, but does not read pip's settings, such as a mirror's address.
$(VENV)/.installed: pyproject.toml $(shell sh scripts/make_venv.sh --check $(VENV) $(PYTHON) || echo other-python)
	sh scripts/make_venv.sh $(VENV) $(PYTHON)
	sh scripts/install_torch.sh $(BIN) $(TORCH_VERSION) "$(TORCH_INDEX)"
	$(BIN)/pip install --quiet --no-compile uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -e ".[dev]" \
		|| $(BIN)/pip install --quiet -e ".[dev]"
	touch $@

# The benchmark's baseline needs an older Sudachi than ours, so it lives apart.
$(GINZA_VENV)/.installed:
	sh scripts/make_venv.sh $(GINZA_VENV) $(PYTHON)
	$(GINZA_VENV)/bin/pip install --quiet "ginza==5.3.*" "ja-ginza==5.3.*"
	touch $@
