#!/bin/sh
# Copies a Rust static library so that it defines no global symbol but clinch_*. As cargo leaves it,
# it clashes with other Rust libraries, and replaces its host's sqrt, fmod and the like.
# Usage: hide-runtime.sh INPUT OUTPUT, which may be the same file. LD, NM, OBJCOPY and AR name the
# target's binutils. If neither they nor the machine's own can do it, it warns and copies the library.
set -u
input=$1
output=$2
work=$(mktemp -d "$output.XXXXXX") || exit
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# 32-bit Windows puts an underscore before each C name.
ours='^_\{0,1\}clinch_'

globals() {
    "${NM:-nm}" --extern-only --defined-only "$1" >"$work/symbols" &&
        awk 'NF == 3 { print $3 }' "$work/symbols" | sort -u >"$work/globals"
}

# ELF: links all that the API needs into one object, in which the rest can be local. The imports of
# the code that is left out must go too, or they would ask for a newer C library.
make_local() {
    # shellcheck disable=SC2046 # Each line is an argument.
    "${LD:-ld}" -r --gc-sections --force-group-allocation $(sed -n 's/^clinch_/--undefined=&/p' "$work/globals") \
        -o "$work/clinch.o" "$work/stripped.a" &&
        "${NM:-nm}" --undefined-only "$work/clinch.o" | awk '{ print $2 }' >"$work/imports" &&
        "${OBJCOPY:-objcopy}" --wildcard --keep-global-symbol='clinch_*' \
            --strip-unneeded-symbols="$work/imports" "$work/clinch.o" &&
        "${AR:-ar}" rcsD "$work/new.a" "$work/clinch.o"
}

# Windows: the stubs that import from DLLs must stay members of their own, so the rest is renamed.
rename() {
    grep -v "$ours" "$work/globals" | sed 's/.*/& clinch_private_&/' >"$work/names" &&
        "${OBJCOPY:-objcopy}" -D --redefine-syms="$work/names" "$work/stripped.a" "$work/new.a"
}

hide() {
    rm -f "$work/new.a"
    # nm would hand the bitcode to whichever LLVM is installed, which may be too old for it.
    "${OBJCOPY:-objcopy}" --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd \
        "$input" "$work/stripped.a" || return
    globals "$work/stripped.a" || return
    if grep -q '^__imp_' "$work/globals"; then rename; else make_local; fi || return
    globals "$work/new.a" && grep -q "$ours" "$work/globals" && ! grep -v "$ours" "$work/globals"
}

# With clang, CMake names LLVM's tools, which may lack some of these options.
if ! { hide || (unset LD NM OBJCOPY AR && hide); } >"$work/log" 2>&1; then
    head -n 5 "$work/log" >&2
    echo "warning: $output exports Rust's runtime, since GNU binutils could not hide it. See docs/building.md." >&2
    cp "$input" "$work/new.a" || exit
fi
# Cargo's file is a hard link into its cache, so it is replaced and not written to. With the same
# date, what was linked with it stays up to date.
touch -r "$input" "$work/new.a" && mv -f "$work/new.a" "$output"
