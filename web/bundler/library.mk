# The library as the page needs it: WebAssembly, and the header's enumerations as a module.
OUT = build/web
CLANG = $(shell command -v ccache) clang --target=wasm32-wasi
GENERATED = build/generated/catalogues.c build/generated/programs.c
SOURCES := $(sort $(shell find src web $(wildcard search) -name '*.c')) $(GENERATED)
OBJECTS = $(SOURCES:%.c=$(OUT)/objects/%.o)

all: $(OUT)/treeduel.wasm $(OUT)/enums.mjs

$(OUT)/treeduel.wasm: $(OBJECTS)
	$(CLANG) -mexec-model=reactor $^ -Wl,--strip-all,--stack-first,-z,stack-size=262144 -o $@

$(OUT)/objects/%.o: %.c web/bundler/library.mk
	mkdir -p $(@D)
	$(CLANG) -std=c11 -Os -DNDEBUG -Wall -Wextra -I. -Iinclude -Isrc -MMD -MP -c $< -o $@

$(GENERATED) &: $(wildcard cmake/* po po/* examples/lesson examples/lesson/*)
	ONLY=treeduel_generated scripts/build build
	touch $(GENERATED)

$(OUT)/enums.mjs: include/treeduel/treeduel.h web/bundler/enums.js
	mkdir -p $(@D)
	node web/bundler/enums.js $< $@

-include $(OBJECTS:.o=.d)
