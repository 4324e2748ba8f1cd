# The playground. It needs what bindings/js/js.mk does, and a clang that can compile for wasm32.
include bindings/js/js.mk

WASM_CC ?= clang
PAGE := $(BUILD)/playground
GAME_SOURCES := $(wildcard playground/wasm/*.c) $(addprefix examples/games/, \
	actor.c versus.c brawler.c brawler_enemies.c trial/versus_bots.c trial/brawler_bots.c)
GAME_HEADERS := include/clinch.h $(wildcard examples/games/*.h examples/games/trial/*.h playground/wasm/*.h playground/wasm/libc/*.h)
GAME_OBJECTS := $(GAME_SOURCES:%.c=$(BUILD)/wasm/%.o)

.PHONY: playground playground-page

# Builds the page, and opens it if there is a desktop.
playground: playground-page
	@echo "The playground is file://$(abspath $(PAGE))/index.html"
	@if [ "$$(uname)" = Darwin ]; then open $(PAGE)/index.html; \
	elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] && command -v xdg-open >/dev/null; then xdg-open $(PAGE)/index.html & fi

# The module goes inside the script, since a page that is opened from a file can fetch nothing.
# So the package's load(), with its import.meta, goes unused.
playground-page: $(BUILD)/wasm/games.wasm playground/node_modules/.package-lock.json
	playground/node_modules/.bin/esbuild playground/src/main.ts --bundle --target=es2022 --log-level=warning \
		--log-override:empty-import-meta=silent --alias:games.wasm=$(abspath $<) --loader:.wasm=base64 --outfile=$(PAGE)/playground.js
	cp playground/index.html playground/style.css LICENSE $(PAGE)
	python3 cmake/licences.py wasm32-unknown-unknown $(PAGE)/licences

$(BUILD)/wasm/games.wasm: $(GAME_OBJECTS) $(WASM_ARCHIVE)
	$(WASM_LINK)

# A trial links one game's bots, so both files use the same names.
$(BUILD)/wasm/%_bots.o: RENAMES = -Dbots_press=$(basename $(@F))_press -Don_trial=$(basename $(@F))_on_trial

$(BUILD)/wasm/%.o: %.c $(GAME_HEADERS)
	@mkdir -p $(@D)
	$(WASM_CC) --target=wasm32 -std=c11 -O2 -ffreestanding -ffp-contract=off $(WARNINGS) $(RENAMES) \
		-Iinclude -Iexamples/games -Iplayground/wasm/libc -c -o $@ $<
