# The library on WebAssembly, and its npm package. These need Node.js and Rust's wasm32-unknown-unknown.
WASM_ARCHIVE := $(CARGO_TARGET_DIR)/wasm32-unknown-unknown/release/libclinch.a
WASM_EXPORTS = $(shell sed -n 's/^[a-z][a-z_0-9 ]*[ *]\(clinch_[a-z_]*\)[^a-z_; ].*/\1/p' include/clinch.h) \
	clinch_wasm_allocate clinch_wasm_free
# Links a rule's prerequisites with Rust's own linker, which reads whatever its compiler writes. With
# the stack first, an overflow is a trap. Some releases of Rust put the build machine's objects in
# the archive, and the linker warns of each, so its words are shown only if it fails.
WASM_LINK = @echo link $@; "$$(rustc --print target-libdir)/../bin/rust-lld" -flavor wasm --no-entry --strip-all \
	--stack-first -z stack-size=1048576 --export-table --growable-table $(WASM_EXPORTS:%=--export=%) \
	-o $@ $(filter %.o %.a,$^) 2>$@.log || { cat $@.log; false; }
JS_STAGE := $(BUILD)/js/package

.PHONY: js-package

$(WASM_ARCHIVE): FORCE
	$(CARGO) rustc --release --lib --crate-type staticlib --target wasm32-unknown-unknown

$(BUILD)/clinch.wasm: $(WASM_ARCHIVE) | $(BUILD)
	$(WASM_LINK)

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

# Writes $(BUILD)/js/clinch-VERSION.tgz, with the version of Cargo.toml and the licences of all that is linked in.
js-package: $(BUILD)/clinch.wasm bindings/js/node_modules/.package-lock.json
	rm -rf $(BUILD)/js
	bindings/js/node_modules/.bin/tsc --project bindings/js --outDir $(JS_STAGE)/dist
	cp $(BUILD)/clinch.wasm $(JS_STAGE)/dist
	cp bindings/js/package.json bindings/js/README.md LICENSE $(JS_STAGE)
	python3 cmake/licences.py wasm32-unknown-unknown $(JS_STAGE)/licences
	cd $(JS_STAGE) && npm pkg set version=$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml) \
		&& npm pkg delete devDependencies && npm pack --silent --pack-destination ..
