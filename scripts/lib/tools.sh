# shellcheck shell=bash
# Finds the tools that the scripts need, and installs the missing ones.
# They go into the user's cache folder, so a fresh clone reuses them.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${NIM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nim-game}
TRUNK_VERSION=0.21.14
WASM_SPLIT_VERSION=0.2.3
LEPTOSFMT_VERSION=0.1.33
CONDA_RUST_VERSION=1.96.0
WASM_TARGET=wasm32-unknown-unknown

cd "$ROOT" || exit
PATH="$TOOLS/rust/bin:$TOOLS/bin:$ROOT/scripts/node_modules/.bin:$PATH"

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Handles --help for a script without other arguments, by printing its opening comment.
take_no_arguments() {
  [ $# -eq 0 ] && return
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$ROOT/scripts/$(basename "$0")"
  case $1 in -h | --help) exit 0 ;; *) fail "unknown argument: $1" ;; esac
}

# Takes a prebuilt program where micromamba happens to exist. Nothing depends on it.
from_conda() {
  local program=$1 package=$2
  have micromamba || return 1
  say "Installing $package from conda-forge"
  micromamba create --quiet --yes --prefix "$TOOLS/packages/$program" --override-channels -c conda-forge "$package" >&2 &&
    link_tool "$TOOLS/packages/$program/bin/$program"
}

from_cargo() {
  local program=$1 crate=$2 version=$3
  say "Compiling $crate $version (a few minutes, once)"
  # A debug build compiles several times faster and is quick enough to run. Several may go at once, so each is quiet.
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false cargo install --quiet --debug --locked --force --root "$TOOLS" "$crate" --version "$version" --bin "$program" "${@:4}"
}

from_system() {
  local elevate=()
  if have apt-get; then
    if [ "$(id -u)" -ne 0 ]; then
      sudo -n true 2>/dev/null || return 1
      elevate=(sudo)
    fi
    say "Installing $* with apt-get"
    "${elevate[@]}" apt-get update -qq >&2 &&
      "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
  else
    return 1
  fi
}

link_tool() {
  mkdir -p "$TOOLS/bin" && ln -sf "$1" "$TOOLS/bin/" && hash -r
}

need_rust_and_node() {
  have cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  have npm || fail "Node.js is missing. Install version 20 or later from https://nodejs.org and run this again."
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    fail "Node.js $(node --version) is too old. Install version 20 or later from https://nodejs.org."
}

need_wasm_target() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ] && return
  say "Installing Rust's $WASM_TARGET target"
  have rustup && rustup target add "$WASM_TARGET" && return
  have micromamba && micromamba create --quiet --yes --prefix "$TOOLS/rust" --override-channels -c conda-forge \
    "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" >&2 && hash -r && return
  fail "Could not add the WebAssembly target. Run 'rustup target add $WASM_TARGET', or install it the way you installed Rust."
}

# Neither Trunk nor wasm-bindgen fetches anything here, so both are compiled without TLS.
need_trunk() {
  case $(trunk --version 2>/dev/null) in "trunk 0.2"[1-9].*) return ;; esac
  # Trunk's lock file has a libdeflate whose AVX-512 code GCC 16 rejects. Its own switches leave that code out.
  local no_avx512="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
  from_conda trunk "trunk=$TRUNK_VERSION" || CFLAGS="${CFLAGS:-} $no_avx512" from_cargo trunk trunk "$TRUNK_VERSION" --no-default-features ||
    fail "Could not install Trunk. Put Trunk $TRUNK_VERSION on PATH: see https://trunkrs.dev."
}

# The command and the library must be the very same version.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  from_cargo wasm-bindgen wasm-bindgen-cli "$version" --no-default-features ||
    fail "Could not install wasm-bindgen. Run 'cargo install wasm-bindgen-cli --version $version' to see why."
}

# It cannot tell its version, so only the copy that was installed here will do.
need_wasm_split() {
  grep -qs "wasm_split_cli_support $WASM_SPLIT_VERSION " "$TOOLS/.crates.toml" ||
    from_cargo wasm-split-cli wasm_split_cli_support "$WASM_SPLIT_VERSION" --all-features ||
    fail "Could not install wasm-split-cli. Run 'cargo install wasm_split_cli_support --all-features' to see why."
}

# Installs the npm packages of one folder, unless they match its lock file already.
need_packages() {
  local installed="$1/node_modules/.installed-lock.json"
  cmp -s "$1/package-lock.json" "$installed" && return
  say "Installing the npm packages of $1/"
  (cd "$1" && npm ci --silent --no-audit --no-fund) || fail "'npm ci' failed in $1/. Run it there to see why."
  cp "$1/package-lock.json" "$installed"
}

need_compiler() {
  need_rust_and_node
  need_wasm_target
}

# Runs the named functions at the same time, and fails once all have ended if any did.
side_by_side() {
  local step job jobs=() status=0
  # Jobs in the background do not hear Ctrl-C.
  trap 'kill 0' INT
  for step in "$@"; do
    "$step" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || status=1; done
  trap - INT
  hash -r
  return "$status"
}

need_script_packages() { need_packages scripts; }

need_build_tools() { side_by_side need_trunk need_wasm_bindgen need_wasm_split need_script_packages; }

need_linters() {
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    say "Installing rustfmt and clippy"
    rustup component add rustfmt clippy || fail "Could not add rustfmt and clippy. Install them the way you installed Rust."
  fi
  [ "$(leptosfmt --version 2>/dev/null)" = "leptosfmt $LEPTOSFMT_VERSION" ] ||
    from_cargo leptosfmt leptosfmt "$LEPTOSFMT_VERSION" ||
    fail "Could not install leptosfmt. Run 'cargo install leptosfmt --version $LEPTOSFMT_VERSION' to see why."
  have shellcheck || from_conda shellcheck shellcheck || from_system shellcheck ||
    { have brew && say "Installing shellcheck with Homebrew" && brew install shellcheck; } ||
    fail "Could not install ShellCheck. Install the 'shellcheck' package of your system and run this again."
}

# Prints the path of the first of the named programs that runs.
first_working() {
  local name
  for name in "$@"; do
    if "$name" --version >/dev/null 2>&1; then command -v "$name" && return; fi
  done
  return 1
}

# Sets VARIABLE to an installed browser, or leaves it empty for Playwright's own build.
need_browser() {
  local variable=$1 engine=$2 debian_package=$3 path
  shift 3
  need_packages end2end
  [ -n "${!variable:-}" ] && return
  if path=$(first_working "$@") ||
    { [ "$(id -u)" -eq 0 ] && from_system "$debian_package" && path=$(first_working "$@"); }; then
    export "$variable=$path"
  else
    say "Installing Playwright's $engine"
    end2end/node_modules/.bin/playwright install "$engine" ||
      fail "Could not install $engine. Install it yourself, and set $variable to its path if it is not on PATH."
  fi
}

need_chromium() { need_browser NIM_CHROMIUM chromium chromium chromium chromium-browser google-chrome; }
need_firefox() { need_browser NIM_FIREFOX firefox firefox-esr firefox-esr firefox; }

# For the tests. The headless shell opens a tab in half the time that the whole browser takes.
need_quick_chromium() {
  if [ -z "${NIM_CHROMIUM:-}" ] && { have chromium-headless-shell || { [ "$(id -u)" -eq 0 ] && from_system chromium-headless-shell; }; }; then
    NIM_CHROMIUM=$(command -v chromium-headless-shell)
    export NIM_CHROMIUM
  fi
  need_chromium
}

# Sets NIM_WEBKIT to WebKitGTK's driver, or fails if that cannot be had without asking.
find_webkit() {
  [ -n "${NIM_WEBKIT:-}" ] && return
  { have WebKitWebDriver && have xvfb-run && have xauth; } || from_system webkit2gtk-driver xvfb xauth || return 1
  NIM_WEBKIT=$(command -v WebKitWebDriver) && export NIM_WEBKIT
}
