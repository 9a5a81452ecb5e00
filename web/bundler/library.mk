# What the pages are bundled from: the library as WebAssembly, its enumerations as a module, and the Workers.
OUT = build/web
CLANG = $(shell command -v ccache) clang --target=wasm32-wasi
GENERATED = build/generated/catalogues.c build/generated/programs.c
# What takes a solution out of its text. The linker drops the parts of these that are for the command alone.
TAKING_OUT = cli/solution/extract cli/io/harmless.c cli/io/pattern.c cli/io/text.c \
	$(patsubst %,cli/solution/%.c,language mending messages refusal solution)
SOURCES := $(sort $(shell find src web search $(TAKING_OUT) -name '*.c')) $(GENERATED)
OBJECTS = $(SOURCES:%.c=$(OUT)/objects/%.o)
DRIVERS = cli/solution/languages
WORKER = $(wildcard web/bundler/*.js web/code/worker/*.js web/licences/*) web/code/protocol.js web/unpack.js \
	package-lock.json
PYTHON_FILES = $(addprefix node_modules/pyodide/,pyodide.asm.wasm pyodide-lock.json) $(OUT)/python_stdlib.zip \
	$(wildcard web/code/worker/*.py $(DRIVERS)/python/treeduel_*.py) $(DRIVERS)/python/dialect.py

$(shell mkdir -p $(OUT)/workers)
all: $(OUT)/treeduel.wasm $(OUT)/enums.mjs $(OUT)/workers/javascript.html $(OUT)/workers/python.html

$(OUT)/treeduel.wasm: $(OBJECTS)
	$(CLANG) -mexec-model=reactor $^ -Wl,--strip-all,--stack-first,-z,stack-size=262144 -o $@

$(OUT)/objects/%.o: %.c web/bundler/library.mk
	mkdir -p $(@D)
	$(CLANG) -std=c11 -Os -DNDEBUG -Wall -Wextra -D_XOPEN_SOURCE=700 -I. -Iinclude -Isrc -Icli -MMD -MP -c $< -o $@

$(GENERATED) &: $(wildcard cmake/* po po/* examples/lesson examples/lesson/*)
	ONLY=treeduel_generated scripts/build build
	touch $(GENERATED)

$(OUT)/enums.mjs: web/bundler/enums.js include/treeduel/treeduel.h search/runner.h search/report.h
	node $^ $@

$(OUT)/workers/javascript.html: $(WORKER) $(DRIVERS)/javascript/judge.cjs
	node web/bundler/worker.js javascript $@

$(OUT)/python_stdlib.zip: web/bundler/stdlib.js web/bundler/precompile.py $(DRIVERS)/python/treeduel_judge.py \
	package-lock.json
	node $< $@

$(OUT)/workers/python.html: $(WORKER) $(PYTHON_FILES)
	node web/bundler/worker.js python $@ $(PYTHON_FILES)

-include $(OBJECTS:.o=.d)
