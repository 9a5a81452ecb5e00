# A thin front for CMake. `make` and `make install` never install a package; the other targets install
# what they need, through scripts/need.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
VERSION := $(shell sed -n 's/^\#define TD_VERSION "\(.*\)"/\1/p' include/treeduel/treeduel.h)
MAKEFLAGS += --no-print-directory

# $(call build,FOLDER,CMAKE OPTIONS,TARGET)
build = cmake -S . -B $(1) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $(2) >/dev/null && \
	MAKEFLAGS=-s cmake --build $(1) --parallel $(JOBS) $(if $(3),--target $(3))

.PHONY: all demo install clean
.NOTPARALLEL:

all:
	@command -v cmake >/dev/null || { echo "CMake is missing: install it, or run 'make demo'." >&2; exit 1; }
	@$(call build,build)

demo:
	@scripts/need build
	@$(MAKE) all
	build/treeduel solve '[1,2,3,4,5,6,7,8,9,10,11]' 11 3

install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

clean:
	rm -rf build node_modules
