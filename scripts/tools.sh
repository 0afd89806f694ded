# shellcheck shell=bash
# Finds or installs the tools. The other scripts source this file, and then stand in the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
LEPTOSFMT_VERSION=0.1.33
# The command must be of exactly the library's version.
BINDGEN_VERSION=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+')
PACKAGER=(--locked --manifest-path scripts/packager/Cargo.toml)
WASM=wasm32-unknown-unknown
# Outside the checkout, so that a fresh clone reuses it.
TOOLS="${PUZZLEBOX_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/puzzlebox/tools}"
export PATH="$TOOLS/bin:$PWD/tests/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

conda_install() {
  has micromamba || return 1
  echo "Installing $* into $TOOLS"
  mkdir -p "$TOOLS/conda-meta"
  touch "$TOOLS/conda-meta/history"
  micromamba install --yes --quiet --prefix "$TOOLS" --override-channels --channel conda-forge "$@"
  hash -r
}

cargo_install() {
  echo "Building $1 into $TOOLS; this takes a few minutes"
  # Light optimisation: a tool is built in under half the time, and runs for a few seconds either way.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --quiet --force --root "$TOOLS" "$@"
  hash -r
}

debian_install() {
  has apt-get || return 1
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Installing $*"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_version() { [ "$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1)" = "$2" ]; }

# usage: ensure TOOL VERSION INSTALLER ADVICE
ensure() {
  has_version "$1" "$2" || "$3" || true
  has_version "$1" "$2" || fail "$1 $2 is needed, and could not be installed. $4"
}

has_rust() { has_version rustc "$RUST_VERSION" && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

# It leaves the user's default toolchain as it is.
rust_by_rustup() {
  has rustup || return 1
  has_version rustc "$RUST_VERSION" || export RUSTUP_TOOLCHAIN=$RUST_VERSION RUSTUP_AUTO_INSTALL=0
  has_version rustc "$RUST_VERSION" || rustup toolchain install "$RUST_VERSION" --profile minimal || return 1
  has_rust || rustup target add "$WASM"
}

ensure_rust() {
  has_rust || conda_install "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" || rust_by_rustup || true
  has_rust || fail "Rust $RUST_VERSION with the $WASM target is needed. Install rustup or micromamba, then run this again."
}

install_trunk() {
  conda_install "trunk=$TRUNK_VERSION" && return
  # Trunk's libdeflate asks for `evex512` in its AVX-512 code, which GCC 16 has dropped. These leave that code out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" cargo_install trunk --version "$TRUNK_VERSION" --locked
}

# The crate `wasm-opt` is of version 116, which cannot read `table.fill`. npm has Binaryen compiled to wasm.
install_binaryen() {
  conda_install "binaryen=$BINARYEN_VERSION" && return
  has_node && npm install --global --prefix "$TOOLS" --no-audit --no-fund "binaryen@$BINARYEN_VERSION.0.0" && hash -r
}

# The newest of its dependencies may need a newer Rust than ours. Cargo then falls back to older ones.
install_bindgen() {
  CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo_install wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen
}

install_leptosfmt() { cargo_install leptosfmt --version "$LEPTOSFMT_VERSION" --locked; }

ensure_build_tools() {
  ensure_rust
  ensure trunk "$TRUNK_VERSION" install_trunk "It needs micromamba, or a C compiler."
  ensure wasm-opt "$BINARYEN_VERSION" install_binaryen "Install micromamba or Node.js 20, then run this again."
  ensure wasm-bindgen "$BINDGEN_VERSION" install_bindgen "It needs a C compiler."
  # Trunk runs offline, so that it downloads no tools of its own; that keeps Cargo offline too.
  cargo fetch --locked --quiet
  cargo fetch "${PACKAGER[@]}" --quiet
}

checksum_of() { find "$@" -type f -exec cksum {} + 2>/dev/null | sort | cksum; }

# Trunk optimises every wasm file again even if nothing has changed, which takes half a minute.
ensure_release() {
  local sources stamp=target/release-checksums
  sources=${PUZZLEBOX_KEEP_NAMES:+names}$(checksum_of .cargo Cargo.* Trunk.toml build.rs index.html public src style scripts/tools.sh scripts/packager/{Cargo.*,src})
  [ "$sources $(checksum_of dist)" != "$(cat "$stamp" 2>/dev/null)" ] || return 0
  trunk build
  echo "$sources $(checksum_of dist)" >"$stamp"
}

has_node() { has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; }

ensure_node_packages() {
  has_node || conda_install "nodejs>=20" || fail "Node.js 20 or later is needed, with npm. Install it, then run this again."
  [ tests/node_modules/.package-lock.json -nt tests/package-lock.json ] || npm ci --prefix tests --no-audit --no-fund
}

# The headless shell comes first: a whole browser draws its own window for each test, which doubles their time.
find_chromium() {
  local name
  for name in chromium-headless-shell chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

ensure_browser() {
  [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null || debian_install chromium-headless-shell ||
    fail "Chromium or Chrome is needed. Install it, or set CHROMIUM to its path."
  export CHROMIUM="${CHROMIUM:-$(find_chromium)}"
  ensure_chinese_font
}

# The tests measure Chinese text. Systems without apt are taken to have a font for it.
ensure_chinese_font() {
  has apt-get || return 0
  [ -n "$(fc-list :lang=zh 2>/dev/null)" ] || debian_install fonts-noto-cjk fontconfig
}

# Where there is no apt, the test of each engine that is missing is skipped.
ensure_other_engines() {
  has apt-get || return 0
  has firefox-esr || has firefox || debian_install firefox-esr
  has xvfb-run || debian_install xvfb xauth
  # The second name is that of Ubuntu 26.04.
  has WebKitWebDriver || debian_install webkit2gtk-driver || debian_install webkitgtk-webdriver
}

ensure_formatters() {
  ensure_rust
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  ensure leptosfmt "$LEPTOSFMT_VERSION" install_leptosfmt "It needs a C compiler."
}

ensure_linters() {
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  has shellcheck || conda_install shellcheck || debian_install shellcheck || fail "ShellCheck is needed. Install it, then run this again."
  { has ruff && has mypy; } || conda_install ruff mypy numpy pillow || fail "Ruff and mypy are needed, with NumPy and Pillow. Install them, then run this again."
  has actionlint || conda_install actionlint || fail "actionlint is needed. Install it, then run this again."
}

# `slidy` calls integer methods that Rust 1.96 has only as an unstable feature.
with_peers() {
  RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zcrate-attr=feature(isolate_most_least_significant_one) -Aunused_features' "$@"
}

# Serves what Trunk builds. usage: serve NAME USUAL_PORT [--lan] [--port N] -- TRUNK'S OPTIONS
serve() {
  local address=127.0.0.1 port=$2 usage="usage: $1 [--lan] [--port N]
  --lan      also serve to other devices on the network, such as a phone
  --port N   the port, $2 by default"
  shift 2
  while [ "$1" != -- ]; do
    case $1 in
      --lan) address=0.0.0.0 ;;
      --port)
        [[ $2 =~ ^[0-9]+$ ]] || fail "$usage"
        port=$2
        shift
        ;;
      -h | --help) echo "$usage" && exit ;;
      *) fail "$usage" ;;
    esac
    shift
  done
  shift
  ensure_build_tools
  # Trunk prints the addresses once the build is ready.
  exec trunk serve --address "$address" --port "$port" "$@"
}
