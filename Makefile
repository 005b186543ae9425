# `make help` lists the targets. CC, CPPFLAGS, CFLAGS, LDFLAGS, PREFIX and DESTDIR are honoured.

CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
BUILD ?= build
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes \
            -Wmissing-prototypes -Wformat=2 -Wvla -Wundef
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# Looked up by each recipe and not once at the start, when `make deps` has yet to install them.
PACKAGES := libpng zlib libdeflate libwebp
PACKAGE_FLAGS = $$($(PKG_CONFIG) --cflags $(PACKAGES) stb | sed -E 's/(^| )-I/\1-isystem /g')
LIBRARIES = $$($(PKG_CONFIG) --libs $(PACKAGES)) -lgif -lm -pthread
# Only the viewer's shell uses ncurses; the library does not link it.
CURSES_FLAGS = $$($(PKG_CONFIG) --cflags ncursesw | sed -E 's/-D_XOPEN_SOURCE=[0-9]+//; s/(^| )-I/\1-isystem /g')
CURSES = $$($(PKG_CONFIG) --libs ncursesw)

# No fused multiply-add, so that the same input gives the same pixels on every processor.
# gcc's -O2 leaves the loops over bit planes unvectorised unless it is told.
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -ftree-vectorize -Iinclude -Isrc
COMPILE = $(CC) $(LANGUAGE) $(PACKAGE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

CLI_SOURCES := $(wildcard src/cli/*.c)
VIEWER_SOURCES := $(wildcard src/viewer/*.c)
TERMINAL_SOURCES := $(wildcard src/viewer/terminal/*.c)
LIBRARY_SOURCES := $(filter-out $(CLI_SOURCES) $(VIEWER_SOURCES),$(wildcard src/*/*.c))
TEST_SOURCES := $(wildcard tests/test_*.c)
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
PROGRAM_SOURCES := $(CLI_SOURCES) $(VIEWER_SOURCES) $(TERMINAL_SOURCES)
C_SOURCES := $(LIBRARY_SOURCES) $(PROGRAM_SOURCES) $(TEST_SOURCES) $(wildcard tests/*/*.c)
C_FILES := $(C_SOURCES) $(wildcard include/*.h src/*/*.h src/*/*/*.h tests/support/*.h)
SHELL_SCRIPTS := .ci/run $(wildcard .ci/*.sh scripts/*.sh)
PYTHON_SCRIPTS := $(wildcard scripts/*.py tests/bench/*.py)

objects = $(1:%.c=$(BUILD)/objects/%.o)
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
PROGRAM := $(BUILD)/mazeimg
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)

# Holds everything else back until `deps` is done, also under -j.
AFTER_DEPS := $(filter deps deps-dev,$(MAKECMDGOALS))

.PHONY: bench docs all deps deps-dev run test debug sanitize lint lint-strict format clean install help
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM) $(BUILD)/libmazeimg.a ## build build/mazeimg and build/libmazeimg.a

deps: ## install the Debian or Ubuntu packages that building and testing need
	@scripts/install-packages.sh gcc libc6-dev binutils pkg-config libpng-dev zlib1g-dev \
	    libstb-dev libwebp-dev libgif-dev libdeflate-dev libncurses-dev libcmocka-dev parallel tmux

deps-dev: deps ## and those that linting and the sanitizers need
	@scripts/install-packages.sh clang clang-format clang-tidy shellcheck flake8 mypy python3-numpy

run: $(PROGRAM) ## solve a sample
	$(PROGRAM) solve samples/square.png $(BUILD)/solved.png
	@echo "The result is $(abspath $(BUILD)/solved.png)"

test: $(TESTS:%=%.run) ## run the tests
	@echo "All $(words $(TESTS)) test programs passed."

debug: ## build build/debug/mazeimg without optimisation
	$(MAKE) BUILD=$(BUILD)/debug CFLAGS='-O0 -g3' all

sanitize: ## run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
	$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' test

lint: $(C_SOURCES:%=%.tidy) ## check the layout, and run the linters
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SHELL_SCRIPTS)
	flake8 --max-line-length 100 $(PYTHON_SCRIPTS)
	mypy --strict --ignore-missing-imports --cache-dir $(BUILD)/mypy $(PYTHON_SCRIPTS)

lint-strict: lint ## lint, and compile with warnings as errors under gcc and clang
	$(MAKE) BUILD=$(BUILD)/strict-gcc CC=gcc CFLAGS='-O2 -Werror' objects
	$(MAKE) BUILD=$(BUILD)/strict-clang CC=clang CFLAGS='-O2 -Werror' objects

bench: $(PROGRAM) $(BUILD)/floor ## time it beside SciPy, scikit-image and networkx (installs them)
	@scripts/install-packages.sh python3-pil python3-scipy python3-skimage python3-networkx time
	@tests/bench/bench.py $^

format: ## lay out all C files
	@clang-format -i $(C_FILES)

docs: $(PROGRAM) ## remake the samples and the pictures in docs/
	scripts/make-docs.sh $(PROGRAM)

install: all ## install under PREFIX (/usr/local), below DESTDIR if that is set
	install -D -m 755 $(PROGRAM) '$(DESTDIR)$(PREFIX)/bin/mazeimg'
	install -D -m 644 $(BUILD)/libmazeimg.a '$(DESTDIR)$(PREFIX)/lib/libmazeimg.a'
	install -D -m 644 include/mazeimg.h '$(DESTDIR)$(PREFIX)/include/mazeimg.h'

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "  %-12s %s\n", $$1, $$2 }'

.PHONY: objects FORCE
objects: $(call objects,$(C_SOURCES))

# Rewritten only when the compiler or its flags change, which then rebuilds everything.
$(BUILD)/flags: export SETTINGS = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
$(BUILD)/flags: FORCE | $(AFTER_DEPS)
	@$(PKG_CONFIG) --exists $(PACKAGES) stb ncursesw || { echo "Libraries are missing: run 'make deps'." >&2; exit 1; }
	@mkdir -p $(@D)
	@echo "$$SETTINGS" | cmp -s - $@ || echo "$$SETTINGS" > $@

$(BUILD)/objects/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

# stb's headers declare static functions that they leave undefined when formats are left out.
$(call objects,src/image/decode.c src/image/encode_stb.c): WARNINGS += -Wno-unused-function
# Its JPEG writer shifts bits off the top of a signed integer.
$(call objects,src/image/encode_stb.c): LANGUAGE += -fwrapv

$(call objects,$(TERMINAL_SOURCES)) $(TERMINAL_SOURCES:%=%.tidy): LANGUAGE += $(CURSES_FLAGS)

$(PROGRAM): $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY_OBJECTS)
	@echo "$(CC) -o $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) $(CURSES) -o $@

# One object, so that the names which its files share can be hidden from the library's users.
$(BUILD)/libmazeimg.a: $(LIBRARY_OBJECTS)
	@echo "$(AR) $@"
	@$(CC) -r -nostdlib $^ -o $(BUILD)/objects/mazeimg.o
	@$(OBJCOPY) --wildcard --keep-global-symbol='mazeimg_*' $(BUILD)/objects/mazeimg.o
	@rm -f $@ && $(AR) rcs $@ $(BUILD)/objects/mazeimg.o

$(BUILD)/tests/%: $(call objects,tests/%.c $(SUPPORT_SOURCES) $(VIEWER_SOURCES)) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) $$($(PKG_CONFIG) --libs cmocka) -o $@

$(BUILD)/floor: $(call objects,tests/bench/floor.c) $(LIBRARY_OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

# Each program's output is printed in one piece, so that -j does not interleave it.
%.run: % $(PROGRAM) FORCE
	@MAZEIMG='$(abspath $(PROGRAM))' $< > $<.log 2>&1; status=$$?; cat $<.log; exit $$status

%.tidy: FORCE | $(AFTER_DEPS)
	@echo "clang-tidy $*"
	@out=$$(clang-tidy --quiet $* -- $(LANGUAGE) $(PACKAGE_FLAGS) 2>&1) || { echo "$$out"; exit 1; }

-include $(wildcard $(BUILD)/objects/*/*.d $(BUILD)/objects/*/*/*.d $(BUILD)/objects/*/*/*/*.d)
