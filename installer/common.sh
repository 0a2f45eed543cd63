# shellcheck shell=bash
# Shared by the project's scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # the scripts that source this file use it
build_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    qt6-qpa-plugins libgl-dev libboost-dev libzip-dev zlib1g-dev libexpat1-dev fonts-dejavu-core)

# What Check runs students' programs with. Playbench works without them.
# shellcheck disable=SC2034
classroom_packages=(ghc swi-prolog-nox python3 bubblewrap)

# shellcheck disable=SC2034
{
    sanitizer_packages=(clang-19 libclang-rt-19-dev)
    lint_packages=(git clang-format-19 clang-tidy-19 shellcheck eslint flake8 mypy libbenchmark-dev)
    packaging_packages=(dpkg-dev file lintian)
}

# Installs the given Debian packages, after naming those that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. Playbench needs your system's equivalents of: $*" >&2
        return 0
    fi
    local missing=() package
    for package in "$@"; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE OPTION...]. A folder that plain cmake made keeps its generator.
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# configure_preset sanitized|fuzz. Each builds with clang, in build-NAME.
configure_preset() {
    need_packages "${build_packages[@]}" "${sanitizer_packages[@]}"
    cmake -S "$root" --preset "$1" --log-level=WARNING >&2
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2
}
