# `make help` lists the targets. CC, CPPFLAGS, CFLAGS, LDFLAGS, DESTDIR and these are honoured:
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
CFLAGS ?= -O3 -g
BUILD ?= build
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
REFERENCE ?= $(patsubst %/wild,%,$(wildcard ../shared/wild))
FONT ?= $(firstword $(wildcard $(FONT_FOLDERS:%=%/DejaVuSans.ttf)) $(firstword $(FONT_FOLDERS))/DejaVuSans.ttf)
# The folder of stb's headers, where pkg-config does not know it.
STB ?=
PYTHON ?= /usr/bin/python3
FUZZ_OPTIONS ?= -max_total_time=600
# How far clang-tidy follows the paths through each function; this is its own default.
ANALYZER_NODES ?= 225000

VERSION := $(shell sed -n 's/.*define MAZEIMG_VERSION "\(.*\)"/\1/p' include/mazeimg.h)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

# ---- Systems ----

# Each library exports the public names alone. For that, the static one is first joined into one object.
SYSTEM ?= $(shell uname -s)
ifeq ($(SYSTEM),Darwin)
LINK_NAME := libmazeimg.dylib
SONAME := libmazeimg.$(MAJOR).dylib
SHARED := libmazeimg.$(VERSION).dylib
SHARED_FLAGS = -dynamiclib -install_name '$(LIBDIR)/$(SONAME)' -Wl,-exported_symbol,'_mazeimg_*'
join_objects = $(CC) -r -nostdlib -Wl,-exported_symbol,'_mazeimg_*' $1 -o $2
GNU_TESTS := faults install
FONT_FOLDERS := $(HOME)/Library/Fonts /Library/Fonts
# Homebrew's giflib has no .pc file, and its ncurses is kept off pkg-config's path.
HOMEBREW := $(shell brew --prefix 2> /dev/null)
SYSTEM_FLAGS := $(HOMEBREW:%=-isystem %/include)
SYSTEM_LIBRARIES := $(HOMEBREW:%=-L%/lib)
export PKG_CONFIG_PATH := $(PKG_CONFIG_PATH)$(HOMEBREW:%=:%/opt/ncurses/lib/pkgconfig)
else
LINK_NAME := libmazeimg.so
SONAME := $(LINK_NAME).$(MAJOR)
SHARED := $(LINK_NAME).$(VERSION)
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME),--version-script,packaging/exports.map
join_objects = $(CC) -r -nostdlib $1 -o $2 && $(OBJCOPY) --wildcard --keep-global-symbol='mazeimg_*' $2
FONT_FOLDERS := $(addprefix /usr/share/fonts/,truetype/dejavu dejavu-sans-fonts dejavu TTF)
endif

# Every core is used unless -j is given. Of several goals, those that start a make of their own or
# that clean up would get in each other's way.
GOALS := $(filter-out deps,$(MAKECMDGOALS))
ifeq ($(MAKELEVEL)$(and $(word 2,$(GOALS)),$(filter-out all run test install,$(GOALS))),0)
MAKEFLAGS += -j$(shell nproc 2> /dev/null || getconf _NPROCESSORS_ONLN)
endif

# ---- Flags ----

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes \
            -Wmissing-prototypes -Wformat=2 -Wvla -Wundef
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# Looked up by each recipe and not once at the start, when `make deps` has yet to install them.
PACKAGES := libpng zlib libdeflate libjpeg libwebp libwebpdemux jansson
STB_PACKAGE := $(if $(STB),,stb)
STB_FLAGS = $(if $(STB),-isystem '$(STB)',$$($(PKG_CONFIG) --cflags stb | sed -E 's/(^| )-I/\1-isystem /g'))
PACKAGE_FLAGS = $$($(PKG_CONFIG) --cflags $(PACKAGES) | sed -E 's/(^| )-I/\1-isystem /g') $(STB_FLAGS) $(SYSTEM_FLAGS)
LIBRARIES = $$($(PKG_CONFIG) --libs $(PACKAGES)) $(SYSTEM_LIBRARIES) -lgif -lm -pthread
CURSES_FLAGS = $$($(PKG_CONFIG) --cflags ncursesw | sed -E 's/-D_XOPEN_SOURCE=[0-9]+//; s/(^| )-I/\1-isystem /g')
PROGRAM_LIBRARIES = $(LIBRARIES) $$($(PKG_CONFIG) --libs ncursesw)

# No fused multiply-add, so that the same input gives the same pixels on every processor.
# gcc's -O2 leaves the loops over bit planes unvectorised unless it is told.
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -ffp-contract=off -ftree-vectorize -Iinclude -Isrc
# One set of objects serves the program and both libraries. objcopy cannot hide LTO's symbols.
OBJECT_FLAGS := -fPIC -fno-semantic-interposition -fno-lto
COMPILE = $(CC) $(LANGUAGE) $(PACKAGE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(OBJECT_FLAGS)
LINK = mkdir -p $(@D) && echo "$(CC) -o $@" && $(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) -o $@

# ---- Files ----

sources_in = $(wildcard $(foreach folder,$1,$(folder)/*.c $(folder)/*/*.c))
TERMINAL_SOURCES := $(call sources_in,src/viewer/terminal)
# Only the page lets a person walk through a maze.
PROGRAM_SOURCES := $(filter-out src/viewer/walk.c,$(call sources_in,src/cli src/viewer))
LIBRARY_SOURCES := $(call sources_in,$(addprefix src/,base core line image search maze vision advice render movie grade contract options))
# What needs a codec's library, a file system or threads. src/bare stands in for it.
HOSTED_SOURCES := src/base/paths.c src/core/files.c src/core/backups.c src/core/threads.c \
                  src/maze/file/parse_json.c $(call sources_in,src/image/decode src/grade) \
                  $(filter-out %/stb.c %/svg.c,$(call sources_in,src/image/encode))
BARE_SOURCES := $(filter-out $(HOSTED_SOURCES),$(LIBRARY_SOURCES)) $(call sources_in,src/bare)
SCENE_SOURCES := $(wildcard tests/scenes/*.c)
BRIDGE_SOURCES := $(call sources_in,src/web/bridge)
WEB_SOURCES := $(BARE_SOURCES) $(filter-out $(TERMINAL_SOURCES),$(call sources_in,src/viewer)) $(BRIDGE_SOURCES)
C_SOURCES := $(sort $(WEB_SOURCES) $(LIBRARY_SOURCES) $(PROGRAM_SOURCES) $(call sources_in,tests tools samples))
C_FILES := $(C_SOURCES) $(wildcard include/*.h src/*/*.h src/*/*/*.h tests/*/*.h)
SHELL_SCRIPTS := .ci/run $(wildcard .ci/*.sh tools/*.sh tools/*/*.sh tests/*/*.sh) packaging/mazeimg.bash
PYTHON_TABLE := src/python/mazeimg/_table.py
PYTHON_SOURCES := setup.py $(filter-out $(PYTHON_TABLE),$(wildcard src/python/*/*.py tools/*.py tests/bench/*.py tools/fit/*.py))
DISTRIBUTED := .ci .clang-format .clang-tidy .gitignore CHANGELOG.md MANIFEST.in Makefile README.md docs include packaging \
               pyproject.toml setup.py samples src tests tools

objects = $(1:%.c=$(BUILD)/objects/%.o)
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES)) $(BUILD)/objects/font.o
ALL_BUT_MAIN := $(call objects,$(filter-out src/cli/main.c,$(PROGRAM_SOURCES))) $(LIBRARY_OBJECTS)
PROGRAM := $(BUILD)/mazeimg
NODE_TOOLS := src/web/node_modules/.bin
TOOLS := $(BUILD)/tools/write_manual $(BUILD)/tools/write_completions
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
TESTS ?= $(filter-out $(GNU_TESTS),$(patsubst test_%.c,%,$(notdir $(wildcard tests/*/test_*.c))))

# Holds everything else back until `deps` is done, also under -j.
AFTER_DEPS := $(filter deps deps-dev,$(MAKECMDGOALS))

.PHONY: all deps deps-dev run install uninstall dist clean help test debug sanitize sanitize-threads \
        fuzz judge bench lint lint-strict format docs wheel python-test copy-for-python web web-test web-lint deps-web deps-browsers \
        objects has-cmocka FORCE
.DELETE_ON_ERROR:
.SECONDARY:

# ---- For users ----

all: $(PROGRAM) $(BUILD)/libmazeimg.a $(BUILD)/$(SHARED) ## build the program and the libraries

CONVERTERS := poppler-utils librsvg2-bin libheif-examples imagemagick
TEST_PACKAGES := libcmocka-dev g++ git jq parallel tmux zsh qpdf $(CONVERTERS)

deps: ## install the Debian or Ubuntu packages that the other goals need; alone, for building and testing
	@tools/install-packages.sh gcc libc6-dev binutils pkg-config libpng-dev zlib1g-dev libdeflate-dev \
	    libjpeg-dev libstb-dev libwebp-dev libgif-dev libncurses-dev libjansson-dev fonts-dejavu-core \
	    $(if $(filter test sanitize%,$(or $(GOALS),test)),$(TEST_PACKAGES))

run: $(PROGRAM) ## solve a sample
	$(PROGRAM) solve samples/square.png $(BUILD)/solved.png
	@echo "The result is $(abspath $(BUILD)/solved.png)"

test: $(patsubst %.c,$(BUILD)/%.run,$(foreach name,$(TESTS),$(or $(wildcard tests/*/test_$(name).c),no-test-$(name)))) ## run the tests, or some: TESTS='cli batch'
	@echo "All $(words $(TESTS)) test programs passed."

# Installs a file, given its mode and its new name.
put = mkdir -p "$$(dirname '$(DESTDIR)$3')" && install -m $2 $1 '$(DESTDIR)$3'
MANUAL_PAGE = $(DATADIR)/man/man1/mazeimg.1
BASH_COMPLETIONS = $(DATADIR)/bash-completion/completions/mazeimg
FONT_LICENSE = $(DATADIR)/doc/mazeimg/FONT-LICENSE
ZSH_COMPLETIONS = $(DATADIR)/zsh/site-functions/_mazeimg

install: all $(BUILD)/mazeimg.pc $(BUILD)/mazeimg-static.pc ## install under PREFIX (/usr/local), below DESTDIR if that is set
	$(call put,$(PROGRAM),755,$(BINDIR)/mazeimg)
	$(call put,include/mazeimg.h,644,$(INCLUDEDIR)/mazeimg.h)
	$(call put,$(BUILD)/libmazeimg.a,644,$(LIBDIR)/libmazeimg.a)
	$(call put,$(BUILD)/$(SHARED),644,$(LIBDIR)/$(SHARED))
	ln -sf $(SHARED) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/$(LINK_NAME)'
	$(call put,$(BUILD)/mazeimg.pc,644,$(LIBDIR)/pkgconfig/mazeimg.pc)
	$(call put,$(BUILD)/mazeimg-static.pc,644,$(LIBDIR)/pkgconfig/mazeimg-static.pc)
	$(call put,packaging/mazeimg.1,644,$(MANUAL_PAGE))
	$(call put,packaging/mazeimg.bash,644,$(BASH_COMPLETIONS))
	$(call put,packaging/mazeimg.zsh,644,$(ZSH_COMPLETIONS))
	$(call put,packaging/FONT-LICENSE,644,$(FONT_LICENSE))

uninstall: ## remove what was installed, given the same folders
	rm -f '$(DESTDIR)$(BINDIR)/mazeimg' '$(DESTDIR)$(INCLUDEDIR)/mazeimg.h' \
	    $(foreach name,libmazeimg.a $(LINK_NAME) $(SONAME) $(SHARED),'$(DESTDIR)$(LIBDIR)/$(name)') \
	    $(foreach name,mazeimg mazeimg-static,'$(DESTDIR)$(LIBDIR)/pkgconfig/$(name).pc') \
	    '$(DESTDIR)$(FONT_LICENSE)' '$(DESTDIR)$(MANUAL_PAGE)' '$(DESTDIR)$(BASH_COMPLETIONS)' '$(DESTDIR)$(ZSH_COMPLETIONS)'

wheel: deps ## build the Python wheel into build/dist
	@tools/install-packages.sh python3-build python3-setuptools python3-wheel python3-venv patchelf
	@mkdir -p $(BUILD) && rm -f $(BUILD)/dist/*.whl
	+BUNDLE_CODECS=1 $(PYTHON) -m build --wheel --no-isolation --outdir $(BUILD)/dist > $(BUILD)/wheel.log 2>&1 || \
	    { cat $(BUILD)/wheel.log; exit 1; }
	@ls $(BUILD)/dist/*.whl

web: deps-web ## build the web page, build/mazeimg.html
	$(MAKE) $(BUILD)/mazeimg.html

deps-web: deps
	@tools/install-packages.sh clang lld wasi-libc libclang-rt-dev-wasm32
	@command -v npm > /dev/null || tools/install-packages.sh nodejs npm
	@$(MAKE) --no-print-directory src/web/node_modules/.package-lock.json

# For setup.py, which need not know where these are built.
copy-for-python: $(BUILD)/$(SHARED) $(PROGRAM) $(BUILD)/tools/write_keywords
	$(BUILD)/tools/write_keywords > '$(TO)/../_table.py'
	strip -S -o '$(TO)/libmazeimg.so' $<
	strip -S -o '$(TO)/mazeimg' $(PROGRAM)

dist: ## make build/mazeimg-VERSION.tar.gz
	@mkdir -p $(BUILD)
	tar --exclude=src/python/mazeimg/lib --exclude=$(PYTHON_TABLE) --exclude=node_modules \
	    --exclude=__pycache__ --exclude='*.egg-info' \
	    --sort=name --owner=0 --group=0 --numeric-owner --mode=u+rw,go=rX \
	    $${SOURCE_DATE_EPOCH:+--mtime=@$$SOURCE_DATE_EPOCH} --transform 's|^|mazeimg-$(VERSION)/|' \
	    -czf $(BUILD)/mazeimg-$(VERSION).tar.gz $(DISTRIBUTED)

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "  %-18s%s\n", $$1, $$2 }'

# ---- For developers ----

deps-dev: deps ## install also what testing, linting, fuzzing and remaking the docs need
	@tools/install-packages.sh $(TEST_PACKAGES) clang clang-format clang-tidy libclang-rt-dev shellcheck mandoc \
	    flake8 mypy python3-numpy python3-pil

python-test: wheel ## test the wheel, the sdist and an editable install
	$(MAKE) $(PROGRAM)
	@tools/install-packages.sh git jq python3-pip python3-pytest python3-numpy python3-pil python3-networkx libjemalloc2
	PYTHON='$(PYTHON)' tests/python/run.sh $(PROGRAM) $(BUILD)/dist/*.whl

web-test: deps-web ## lint the page, drive it in Chromium, and try it in Firefox and WebKit
	$(MAKE) deps-browsers $(BUILD)/mazeimg.html $(PROGRAM) web-lint
	MAZEIMG='$(abspath $(PROGRAM))' PAGE='$(abspath $(BUILD)/mazeimg.html)' node --test --test-concurrency=2 tests/web/*.test.mjs

deps-browsers:
	@tools/install-packages.sh chromium firefox-esr libwebkit2gtk-4.1-0 xvfb xauth qpdf $(CONVERTERS)

web-lint:
	$(NODE_TOOLS)/prettier --config src/web/package.json --log-level warn --check src/web tests/web
	$(NODE_TOOLS)/tsc --project src/web
	$(NODE_TOOLS)/eslint --config src/web/eslint.config.mjs src/web tests/web

debug: ## build build/debug/mazeimg without optimisation
	$(MAKE) BUILD=$(BUILD)/debug CFLAGS='-O0 -g3' all

# The install test makes builds of its own, in which these would find nothing new. The scenes would
# take many minutes, so the test of readings has a few of them.
sanitize: ## run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
	$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' TESTS='$(filter-out install scenes,$(TESTS))' test

sanitize-threads: ## run the tests that have threads under ThreadSanitizer
	TSAN_OPTIONS=halt_on_error=1 $(MAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' TESTS='threads search library batch grade' test

fuzz: $(PROGRAM) ## fuzz each parser and the vision for ten minutes, or some: FUZZERS=config
	tests/fuzz/seed.sh $(PROGRAM) $(BUILD)/fuzz/corpus
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' \
	    $(FUZZERS:%=$(BUILD)/fuzz/fuzzers/%.fuzz)

judge: ## refit the vision's scores, to scenes and to the labelled pictures in REFERENCE
	+tools/fit/refit.sh '$(BUILD)' '$(REFERENCE)'

bench: $(PROGRAM) $(BUILD)/floor wheel web ## time it beside SciPy, scikit-image and networkx (installs them)
	@tools/install-packages.sh python3-pil python3-scipy python3-skimage python3-networkx time chromium
	@tests/bench/bench.py $(PROGRAM) $(BUILD)/floor $(BUILD)/dist/*.whl $(BUILD)/mazeimg.html $(REFERENCE)

lint: $(C_SOURCES:%=%.tidy) $(PYTHON_TABLE) ## check the layout, and run the linters
	@clang-format --dry-run --Werror $(C_FILES)
	tools/check-includes.sh
	shellcheck $(SHELL_SCRIPTS)
	flake8 --max-line-length 100 $(PYTHON_SOURCES) tests/python
	mypy --strict --ignore-missing-imports --cache-dir $(BUILD)/mypy $(PYTHON_SOURCES)
	mandoc -T lint -W warning packaging/mazeimg.1

# Unlike gcc's, clang's warnings do not depend on optimising.
lint-strict: lint ## lint, and compile with warnings as errors under gcc and clang
	$(MAKE) BUILD=$(BUILD)/strict-gcc CC=gcc CFLAGS='-O2 -Werror' objects
	$(MAKE) BUILD=$(BUILD)/strict-clang CC=clang CFLAGS='-O0 -Werror' objects

format: ## lay out all C files
	@clang-format -i $(C_FILES)

# What the tools write is kept in the source, so that a cross build has nothing to run.
docs: $(PROGRAM) $(TOOLS) ## remake the manual page, the completions, the samples and the pictures
	$(BUILD)/tools/write_manual > packaging/mazeimg.1
	$(BUILD)/tools/write_completions bash > packaging/mazeimg.bash
	$(BUILD)/tools/write_completions zsh > packaging/mazeimg.zsh
	tools/make-docs.sh $(PROGRAM)

# ---- Rules ----

objects: $(call objects,$(C_SOURCES))

# Rewritten only when the compiler or its flags change, which then rebuilds everything.
$(BUILD)/flags: export SETTINGS = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(FONT)
$(BUILD)/flags: FORCE | $(AFTER_DEPS)
	@$(PKG_CONFIG) --exists $(PACKAGES) $(STB_PACKAGE) ncursesw || \
	    { echo "Libraries are missing: run 'make deps all', or see docs/installing.md." >&2; exit 1; }
	@mkdir -p $(@D)
	@echo "$$SETTINGS" | cmp -s - $@ || echo "$$SETTINGS" > $@

$(BUILD)/objects/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/font.c: $(BUILD)/flags
	@test -f '$(FONT)' || { echo "DejaVu Sans is missing: run 'make deps all', or set FONT to its file." >&2; exit 1; }
	@{ echo 'const unsigned char built_in_font[] ='; od -An -v -to1 '$(FONT)' | sed 's/ *$$//; s/  */\\/g; s/.*/"&"/'; echo ';'; } > $@

$(BUILD)/objects/font.o: $(BUILD)/font.c
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(OBJECT_FLAGS) -c $< -o $@

WASM_CC = clang --target=wasm32-wasi -O2 -msimd128
WASM_OBJECTS := $(WEB_SOURCES:%.c=$(BUILD)/wasm/%.o) $(BUILD)/wasm/$(BUILD)/font.o

$(BUILD)/wasm/%.o: %.c
	@mkdir -p $(@D)
	@echo "clang --target=wasm32-wasi $<"
	@$(WASM_CC) $(LANGUAGE) $(STB_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/wasm/src/web/bridge/memory.o: LANGUAGE += -mbulk-memory

$(BUILD)/mazeimg.wasm: $(WASM_OBJECTS)
	@$(WASM_CC) -mexec-model=reactor -Wl,--fatal-warnings,--strip-all,--stack-first,-z,stack-size=1048576 $^ -o $@

$(BUILD)/mazeimg.html: $(BUILD)/mazeimg.wasm $(wildcard src/web/*.* src/web/*/*.ts) packaging/FONT-LICENSE
	node src/web/bundle.mjs $< $@

src/web/node_modules/.package-lock.json: src/web/package-lock.json
	cd src/web && npm ci --no-audit --no-fund

# stb's headers declare static functions that they leave undefined when formats are left out.
$(call objects,src/image/decode/stb.c src/image/encode/stb.c src/image/type.c src/bare/png.c): WARNINGS += -Wno-unused-function
# Its JPEG writer shifts bits off the top of a signed integer.
$(call objects,src/image/encode/stb.c) $(BUILD)/wasm/src/image/encode/stb.o: LANGUAGE += -fwrapv

# Tracing comparisons helps a fuzzer through a parser, and only slows it among pixels.
$(BUILD)/objects/src/vision/%.o $(BUILD)/objects/src/search/%.o $(BUILD)/objects/src/core/plane.o: \
    OBJECT_FLAGS += $(if $(findstring fuzzer,$(CFLAGS)),-fno-sanitize-coverage=trace-cmp)

$(call objects,$(call sources_in,tests/support) $(wildcard tests/*/test_*.c)): | has-cmocka
has-cmocka: | $(AFTER_DEPS)
	@$(PKG_CONFIG) --exists cmocka || { echo "What the tests need is missing: run 'make deps test'." >&2; exit 1; }

$(BUILD)/objects/tests/%.o $(BUILD)/objects/tools/fit/%.o: LANGUAGE += -Itests
tests/%.tidy tools/fit/%.tidy: LANGUAGE += -Itests
$(call objects,$(TERMINAL_SOURCES)) $(TERMINAL_SOURCES:%=%.tidy): LANGUAGE += $(CURSES_FLAGS)

$(PROGRAM): $(call objects,src/cli/main.c) $(ALL_BUT_MAIN)
	@$(LINK) $(PROGRAM_LIBRARIES)

$(BUILD)/libmazeimg.a: $(LIBRARY_OBJECTS)
$(BUILD)/libmazeimg-bare.a: $(call objects,$(BARE_SOURCES)) $(BUILD)/objects/font.o
$(BUILD)/%.a:
	@echo "$(AR) $@"
	@$(call join_objects,$^,$(BUILD)/objects/$*.o)
	@rm -f $@ && $(AR) rcs $@ $(BUILD)/objects/$*.o

$(BUILD)/$(SHARED): $(LIBRARY_OBJECTS) packaging/exports.map
	@$(LINK) $(SHARED_FLAGS) $(LIBRARIES)

$(BUILD)/%.pc: packaging/%.pc.in FORCE
	@mkdir -p $(@D) && rm -f $@
	@sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|' $< | \
	    sed '/^[a-z]*=/s/ /\\ /g; s|@VERSION@|$(VERSION)|; s|@PACKAGES@|$(PACKAGES)|' > $@

$(BUILD)/tools/%: $(call objects,tools/%.c) $(ALL_BUT_MAIN)
	@$(LINK) $(PROGRAM_LIBRARIES)

$(BUILD)/tools/write_keywords: $(call objects,tools/write_keywords.c) $(LIBRARY_OBJECTS)
	@$(LINK) $(LIBRARIES)

# For mypy. A package gets its own when it is built.
$(PYTHON_TABLE): $(BUILD)/tools/write_keywords
	$< > $@

$(BUILD)/floor: $(call objects,tests/bench/floor.c) $(LIBRARY_OBJECTS)
	@$(LINK) $(LIBRARIES)

$(BUILD)/fit/examples: $(call objects,$(wildcard tools/fit/*.c) $(SCENE_SOURCES)) $(LIBRARY_OBJECTS)
	@$(LINK) $(LIBRARIES)

$(BUILD)/fuzzers/%: $(call objects,tests/fuzz/%.c) $(ALL_BUT_MAIN)
	@$(LINK) -fsanitize=fuzzer $(PROGRAM_LIBRARIES)

$(BUILD)/tests/%: $(call objects,tests/%.c $(wildcard tests/support/*.c) $(SCENE_SOURCES)) $(ALL_BUT_MAIN)
	@$(LINK) $(WRAPS) $(PROGRAM_LIBRARIES) $$($(PKG_CONFIG) --libs cmocka)

$(BUILD)/tests/faults/test_faults: $(call objects,tests/faults/faults.c)
$(BUILD)/tests/faults/test_faults: WRAPS = $$(sed -n 's/^WRAP([^,]*, \([a-z_]*\),.*/-Wl,--wrap=\1/p' tests/faults/faults.c)
# It forks thousands of times, which AddressSanitizer's usual store of freed memory makes slow.
$(BUILD)/tests/faults/test_faults.run: export ASAN_OPTIONS = quarantine_size_mb=8
$(BUILD)/tests/project/test_docs.run: $(TOOLS)

# It links no other library, which shows that the bare one needs none.
$(BUILD)/tests/project/test_bare: $(call objects,tests/project/test_bare.c) $(BUILD)/libmazeimg-bare.a
	@$(LINK) $(BUILD)/libmazeimg-bare.a -lm $$($(PKG_CONFIG) --libs cmocka)

# Each program's output is printed in one piece, so that -j does not interleave it.
%.run: % $(PROGRAM) FORCE
	@MAZEIMG='$(abspath $(PROGRAM))' MAZEIMG_SOURCE='$(CURDIR)' $< > $<.log 2>&1; status=$$?; cat $<.log; exit $$status

%.fuzz: % FORCE
	@$< $(FUZZ_OPTIONS) -timeout=25 -max_len=4096 -artifact_prefix=$<- $(BUILD)/corpus/$(<F) 2> $<.log || \
	    { tail -n 40 $<.log; exit 1; }
	@echo "$(<F): $$(tail -n 1 $<.log)"

%.tidy: FORCE | $(AFTER_DEPS)
	@echo "clang-tidy $*"
	@out=$$(clang-tidy --quiet $* -- $(LANGUAGE) $(PACKAGE_FLAGS) \
	    -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES) 2>&1) || { echo "$$out"; exit 1; }

-include $(wildcard $(BUILD)/objects/*/*.d $(BUILD)/objects/*/*/*.d $(BUILD)/objects/*/*/*/*.d $(WASM_OBJECTS:.o=.d))
