# The generated files, and the packages for other languages.

.PHONY: header

# Writes the headers and each language's declarations afresh. It does not compile the library.
header:
	$(CARGO) run --quiet --locked --manifest-path generate/Cargo.toml --target-dir $(CARGO_TARGET_DIR)/generate

# Each package carries the shared library for this machine, and lands in $(PACKAGES).
PACKAGES ?= $(BUILD)/packages
SYSTEM = $(shell uname)
SHARED_NAME = $(if $(filter Darwin,$(SYSTEM)),libclinch.dylib,$(if $(findstring _NT,$(SYSTEM)),clinch.dll,libclinch.so))
SHARED ?= $(RELEASE)/$(SHARED_NAME)
NATIVE = $(abspath $(BUILD)/native)
ROCK = $(BUILD)/rock
ROCK_VERSION = $(shell sed -n 's/^ *VERSION_[A-Z]* = \(.*\),/\1/p' bindings/lua/clinch/constants.lua | paste -sd. -)

.PHONY: native wheel nuget rock

$(RELEASE)/$(SHARED_NAME): $(STATIC) ;

# The library, with the licences of all that is linked into it.
native: $(SHARED)
	rm -rf "$(NATIVE)"
	mkdir -p "$(NATIVE)/licences" "$(PACKAGES)"
	cp "$(SHARED)" "$(NATIVE)/$(SHARED_NAME)"
	cp LICENSE "$(NATIVE)/licences"
	python3 cmake/licences.py $(shell rustc --print host-tuple) "$(NATIVE)/licences"

wheel: native
	CLINCH_NATIVE="$(NATIVE)" python3 -m pip wheel --quiet --no-deps --wheel-dir "$(PACKAGES)" bindings/python

nuget: native
	dotnet pack bindings/csharp/Clinch --nologo --verbosity quiet --artifacts-path "$(abspath $(BUILD))/dotnet" \
		--output "$(PACKAGES)" -p:Native="$(NATIVE)"

rock: native
	rm -rf "$(ROCK)"
	mkdir -p "$(ROCK)/lua"
	cp -R bindings/lua/clinch "$(ROCK)/lua"
	cp -R "$(NATIVE)"/* "$(ROCK)"
	sed 's/@VERSION@/$(ROCK_VERSION)/; s/@LIBRARY@/$(SHARED_NAME)/' bindings/lua/clinch.rockspec.in \
		>"$(ROCK)/clinch-$(ROCK_VERSION)-1.rockspec"
	cd "$(ROCK)" && luarocks --lua-version 5.1 make --pack-binary-rock
	mv "$(ROCK)"/*.rock "$(PACKAGES)"
