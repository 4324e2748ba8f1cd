CARGO ?= cargo
CARGO_TARGET_DIR ?= target
BUILD ?= build
RELEASE := $(CARGO_TARGET_DIR)/release
STATIC := $(RELEASE)/libclinch.a
WARNINGS := -Wall -Wextra -Werror
# rustc knows which system libraries a static link needs.
SYSTEM_LIBS = $(shell rustc --crate-type staticlib --print native-static-libs -o $(BUILD)/empty.a - </dev/null 2>&1 \
	| sed -n 's/.*native-static-libs: //p')

.PHONY: all freeze firm-hashes demo clean FORCE
all: $(STATIC)

$(STATIC): FORCE | $(BUILD)
	$(CARGO) build --release
	sh cmake/hide-runtime.sh $@ $@

$(BUILD):
	mkdir -p $@

# Records what the present version promises, before its release. Read the script first.
freeze:
	.ci/freeze

# Records tests/frozen/firm.txt afresh, after a deliberate change to the results of firm solids.
firm-hashes: | $(BUILD)
	$(CARGO) build
	$(CC) -std=c99 -ffp-contract=off $(WARNINGS) -Iinclude -o $(BUILD)/pinned c_tests/pinned.c \
		$(CARGO_TARGET_DIR)/debug/libclinch.a $(SYSTEM_LIBS)
	$(BUILD)/pinned record-firm

demo: $(BUILD)/demo
	$< $(BUILD)/demo.svg

$(BUILD)/demo: $(wildcard examples/demo/*) $(STATIC)
	$(CC) -std=c99 -O2 $(WARNINGS) -Iinclude -o $@ $(filter %.c,$^) $(STATIC) $(SYSTEM_LIBS)

clean:
	rm -rf $(BUILD)

include benches/bench.mk
include benches/crowd/crowd.mk
include cmake/package.mk
include bindings/bindings.mk
include playground/playground.mk
