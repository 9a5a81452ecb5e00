# A thin front for CMake. `make` and `make install` never install a package; the other targets install
# what they need, through scripts/need.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
FUZZ_SECONDS ?= 600
VERSION := $(shell sed -n 's/.*define TD_VERSION "\(.*\)"/\1/p' include/treeduel/treeduel.h)
MAKEFLAGS += --no-print-directory
export JOBS

DEBUG = -DTREEDUEL_TESTS=ON -DTREEDUEL_WERROR=ON -DCMAKE_BUILD_TYPE=Debug
CTEST = cd build/test && ctest --output-on-failure --parallel $(JOBS)
# All that a release holds.
SHIPPED = .ci .clang-format .clang-tidy .flake8 .github .gitignore CHANGELOG.md CMakeLists.txt LICENSE Makefile \
	README.md bench cli cmake docs eslint.config.mjs examples fuzz include package-lock.json package.json po scripts \
	search src tests tsconfig.json web

.PHONY: all demo install web sanitized test test-pages test-languages lint portability coverage bench fuzz dist release test-release clean
.NOTPARALLEL:

all:
	@scripts/build build

demo:
	@scripts/need build
	@scripts/build build
	build/treeduel solve '[1,2,3,4,5,6,7,8,9,10,11]' 11 3

install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

web: node_modules/.package-lock.json
	@scripts/need build node web
	@web/build

node_modules/.package-lock.json: package-lock.json
	@scripts/need node
	npm ci --no-audit --no-fund --ignore-scripts

sanitized: node_modules/.package-lock.json
	@scripts/need build cmocka node test
	@scripts/build build
	@scripts/build build/test $(DEBUG) -DTREEDUEL_SANITIZE=address,undefined -DCMAKE_C_FLAGS=-O1

test: web sanitized
	@ONLY=test_threads scripts/build build/threads $(DEBUG) -DTREEDUEL_SANITIZE=thread
	build/threads/tests/test_threads
	$(CTEST) --label-exclude 'languages|release'

test-pages: web
	@scripts/need test webkit
	@scripts/build build
	node --test --test-concurrency=$(JOBS) tests/web/*.matrix.mjs

test-languages: sanitized
	@scripts/need judge
	@scripts/with-languages true
	$(CTEST) --label-regex languages

lint: node_modules/.package-lock.json
	@scripts/need build cmocka node bench lint
	@scripts/lint

portability:
	@scripts/need build cmocka cross
	@scripts/portability

coverage:
	@scripts/need build cmocka coverage
	@rm -rf build/coverage
	@scripts/build build/coverage $(DEBUG) "-DCMAKE_C_FLAGS=--coverage -fprofile-update=atomic"
	cd build/coverage && ctest -R '^library_|^command_(cases|usage)' -E threads --parallel $(JOBS)
	gcovr --root . --filter src/ build/coverage

bench: web
	@scripts/need build bench test
	@scripts/build build
	@python3 -B bench/run.py
	@python3 -B bench/forms.py
	@$(if $(shell command -v micromamba),scripts/with-languages) python3 -B bench/languages.py $(OTHER)
	@$(if $(shell command -v micromamba),scripts/with-languages) python3 -B bench/grade.py
	@python3 -B bench/growth.py
	@python3 -B bench/where.py
	@node bench/page.mjs

fuzz:
	@scripts/need build fuzz
	@scripts/build build
	@fuzz/run $(FUZZ_SECONDS)

dist:
	@rm -rf build/treeduel-$(VERSION) && mkdir -p build/treeduel-$(VERSION)
	@cp -R $(SHIPPED) build/treeduel-$(VERSION)
	tar -czf build/treeduel-$(VERSION).tar.gz --exclude=__pycache__ -C build treeduel-$(VERSION)
	@rm -rf build/treeduel-$(VERSION)

release: web dist
	@scripts/need build deb
	@scripts/release $(VERSION)

test-release: release sanitized
	$(CTEST) --label-regex release

clean:
	rm -rf build node_modules
