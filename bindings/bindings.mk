# The generated files, and the packages for other languages.

.PHONY: header

# Writes the headers and each language's declarations afresh. It does not compile the library.
header:
	$(CARGO) run --quiet --locked --manifest-path generate/Cargo.toml --target-dir $(CARGO_TARGET_DIR)/generate
