# Sourced by the other scripts, from the project's root: installs what a new Debian machine lacks.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/clinch

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [[ ${missing[*]} == *:i386* ]]; then as_root dpkg --add-architecture i386; fi
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_packaging_tools() {
    need_packages cmake make git pkg-config python3 g++ clang g++-mingw-w64-x86-64-win32
}

# Debian has no lua-language-server, so that is conda-forge's, unless the machine has one.
need_lua_tools() {
    need_packages luajit luarocks lua-check lua-busted love zip unzip
    if command -v lua-language-server >/dev/null; then return 0; fi
    local version=3.17.1
    local server=$cache/lua-language-server-$version
    [ -x "$server/bin/lua-language-server" ] ||
        micromamba create --yes --quiet --prefix "$server" --channel conda-forge "lua-language-server=$version"
    PATH=$PATH:$server/bin
}

need_web_tools() {
    need_packages make gcc libc6-dev python3 clang chromium fonts-dejavu-core
    need_node
    (use_wasm_rust)
}

need_cross_tools() {
    local target packages=(cmake make python3)
    for target; do
        case $target in
        x86_64-pc-windows-gnu) packages+=(gcc-mingw-w64-x86-64-win32 wine wine64) ;;
        i686-pc-windows-gnu) packages+=(gcc-mingw-w64-i686-win32 wine wine64 wine32:i386) ;;
        aarch64-unknown-linux-gnu) packages+=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user) ;;
        armv7-unknown-linux-gnueabihf) packages+=(gcc-arm-linux-gnueabihf libc6-dev-armhf-cross qemu-user) ;;
        *) echo "$target is not in cmake/toolchains" >&2 && return 2 ;;
        esac
    done
    need_packages "${packages[@]}"
}

# Puts the linters on PATH. They are pinned, since each release finds something new.
need_python_linters() {
    local ruff=0.17.8 mypy=2.5.0
    local tools=$cache/ruff-$ruff-mypy-$mypy
    if [ ! -x "$tools/bin/mypy" ]; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
        python3 -m venv "$tools"
        "$tools/bin/pip" install --quiet --disable-pip-version-check "ruff==$ruff" "mypy==$mypy"
    fi
    PATH=$tools/bin:$PATH
}

# Puts the oldest Rust that Cargo.toml allows on PATH, able to build for the targets named.
use_oldest_rust() {
    local version target
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    if command -v micromamba >/dev/null; then
        local rust=$cache/rust-$version
        [ -x "$rust/bin/cargo" ] || micromamba create --yes --quiet --prefix "$rust" --channel conda-forge --no-deps \
            "rust=$version" "rust-std-x86_64-unknown-linux-gnu=$version" "rust-src=$version"
        PATH=$rust/bin:$PATH
        for target; do
            [ -d "$rust/lib/rustlib/$target" ] || build_standard_library "$target" "$rust/lib/rustlib"
        done
    else
        rustup toolchain install --no-self-update --profile minimal "$version"
        export RUSTUP_TOOLCHAIN=$version
        for target; do rustup target add "$target"; done
    fi
    [[ $(rustc --version) == "rustc $version."* ]]
}

# What `rustup target add` does, from source, for conda-forge has few targets.
build_standard_library() (
    target=$1 rustlib=$2
    work=$(mktemp -d -p "$rustlib")
    trap 'rm -rf "$work"' EXIT
    cd "$work"
    cargo init --quiet --lib --vcs none --name empty
    export RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes
    cargo build --quiet --release -Zbuild-std=std,panic_unwind --target "$target" --target-dir target
    mkdir -p new/lib
    mv "target/$target"/release/deps/*.rlib new/lib
    rm new/lib/libempty-*
    if [[ $target == *-windows-gnu ]]; then
        for object in rsbegin rsend; do
            rustc --target "$target" --cap-lints allow --emit obj -o "new/lib/$object.o" "$rustlib/src/rust/library/rtstartup/$object.rs"
        done
    fi
    mv new "$rustlib/$target"
)

# Puts the .NET SDK on PATH: conda-forge's, unless the machine has one.
need_dotnet() {
    export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
    export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    # No compiler or build server outlives the script.
    export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
    if dotnet --list-sdks 2>/dev/null | grep -q '^8\.'; then return 0; fi
    export DOTNET_ROOT=$cache/dotnet-8/lib/dotnet
    [ -x "$DOTNET_ROOT/dotnet" ] ||
        micromamba create --yes --quiet --prefix "$cache/dotnet-8" --channel conda-forge dotnet-sdk=8
    PATH=$DOTNET_ROOT:$PATH
}

# Debian 12's own Node.js is too old.
need_node() {
    local least=20
    if ! node -e "process.exit(+(parseInt(process.versions.node) < $least))" 2>/dev/null; then
        if command -v micromamba >/dev/null; then
            [ -x "$cache/node/bin/npm" ] || micromamba create --yes --quiet --prefix "$cache/node" --channel conda-forge nodejs=22
            PATH=$cache/node/bin:$PATH
        else
            echo "Install Node.js $least or later." >&2 && return 1
        fi
    fi
}

# Puts a Rust that has WebAssembly's standard library on PATH. Without rustup's target, that is
# conda-forge's build of the oldest Rust that Cargo.toml allows.
use_wasm_rust() {
    local version rust target=wasm32-unknown-unknown
    if [ -d "$(rustc --print target-libdir --target $target)" ]; then return 0; fi
    if command -v micromamba >/dev/null; then
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        rust=$cache/rust-wasm-$version
        [ -x "$rust/bin/cargo" ] || micromamba create --yes --quiet --prefix "$rust" --channel conda-forge --no-deps \
            "rust=$version" "rust-std-x86_64-unknown-linux-gnu=$version" "rust-std-$target=$version"
        PATH=$rust/bin:$PATH
    else
        rustup target add $target
    fi
}
