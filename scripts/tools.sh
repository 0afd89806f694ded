# shellcheck shell=bash
# Finds or installs the tools. The other scripts source this file, and then stand in the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM_SPLIT_VERSION=0.2.4
WASM=wasm32-unknown-unknown
# Outside the checkout, so that a fresh clone reuses it.
TOOLS="${PUZZLEBOX_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/puzzlebox/tools}"
export PATH="$TOOLS/bin:$PATH"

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

# Prints 0 for a tool that is missing.
minor_version() { { "$1" --version 2>/dev/null || echo 0.0; } | cut -d . -f 2; }

has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

# Version 108, as Debian 12 has it, corrupts wasm-bindgen's output.
has_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | grep -Eo '[0-9]+' | head -n 1)" -ge 116 ]; }

ensure_build_tools() {
  has_wasm_target || conda_install "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" || { has rustup && rustup target add "$WASM"; }
  has_wasm_target || fail "Rust with the $WASM target is needed. Install rustup or micromamba, then run this again."
  [ "$(minor_version rustc)" -ge 90 ] || fail "Rust 1.90 or later is needed. Update it, then run this again."
  [ "$(minor_version trunk)" -ge 21 ] || conda_install "trunk=$TRUNK_VERSION" || cargo_install trunk --version "$TRUNK_VERSION" --locked
  has_wasm_opt || conda_install "binaryen=$BINARYEN_VERSION" || cargo_install wasm-opt

  # The command must be of exactly the library's version.
  local bindgen
  bindgen=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    cargo_install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen

  # A debug build is made sooner, and splits the page in a few seconds.
  has wasm-split-cli || cargo_install wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary --debug

  # Trunk runs offline, so that it downloads no tools of its own; that keeps Cargo offline too.
  cargo fetch --locked --quiet
}

has_node() { has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; }

ensure_node_packages() {
  has_node || conda_install "nodejs>=20" || fail "Node.js 20 or later is needed, with npm. Install it, then run this again."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

ensure_browser() {
  [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null || debian_install chromium fonts-noto-cjk ||
    fail "Chromium or Chrome is needed. Install it, or set CHROMIUM to its path."
  export CHROMIUM="${CHROMIUM:-$(find_chromium)}"
}

# Where there is no apt, the test of each engine that is missing is skipped.
ensure_other_engines() {
  has apt-get || return 0
  has firefox-esr || has firefox || debian_install firefox-esr
  { has WebKitWebDriver && has xvfb-run; } || debian_install webkit2gtk-driver xvfb xauth
}

ensure_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
  has shellcheck || conda_install shellcheck || debian_install shellcheck || fail "ShellCheck is needed. Install it, then run this again."
  has actionlint || conda_install actionlint || fail "actionlint is needed. Install it, then run this again."
}

# `slidy` calls integer methods that Rust 1.96 has only as an unstable feature.
with_peers() {
  if [ "$(minor_version rustc)" -ge 97 ]; then
    "$@"
  else
    RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zcrate-attr=feature(isolate_most_least_significant_one) -Aunused_features' "$@"
  fi
}
