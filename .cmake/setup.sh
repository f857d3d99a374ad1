# shellcheck shell=bash
# What app/start, tests/run and .ci/run share: the packages, and how to build and test.
# Everything here talks on standard error, and leaves standard input alone.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# The names of Debian and Ubuntu. Recommended packages are not installed, so what is needed to run is here too.
program_packages=(
    g++ cmake ninja-build pkgconf libgl-dev qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools
    libxlsxwriter-dev libminizip-dev libzip-dev libgsf-1-dev libcgif-dev libpng-dev
    libhwy-dev
    qt6-qpa-plugins qt6-wayland qt6-translations-l10n
    fonts-dejavu-core fonts-noto-core fonts-noto-cjk
)
test_packages=(
    librapidcheck-dev libbenchmark-dev libreoffice-calc locales python3 python3-uno
    python3-pytest python3-tk xvfb xauth libgtest-dev nodejs poppler-utils
)

say() { echo "ComboSheet: $*" >&2; }

# "debian 12", "ubuntu 24.04", or just "debian" for testing and unstable.
this_system() { (. /etc/os-release 2>/dev/null && echo "$ID" ${VERSION_ID:-}) || true; }

knows_packages() {
    local name version
    read -r name version < <(this_system)
    case $name in
    debian) dpkg --compare-versions "${version:-99}" ge 12 ;;
    ubuntu) dpkg --compare-versions "$version" ge 24.04 ;;
    *) false ;;
    esac
}

is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Another apt, such as the system's daily update, may hold one of the locks. apt's own option to
# wait covers only one of the three, so this tries again for as long as a lock is the cause.
apt_get() {
    local errors status has_said=
    while :; do
        status=0
        errors=$(as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get "$@" \
            </dev/null 2>&1 >&3) || status=$?
        [[ $status != 0 && $errors == *"Could not get lock"* ]] || break
        [ -n "$has_said" ] ||
            say "another program is installing packages. Waiting for it; press Ctrl+C to give up."
        has_said=yes
        sleep 2
    done 3>&2
    [ -z "$errors" ] || echo "$errors" >&2
    return $status
}

# install_packages NAME...
install_packages() {
    if ! knows_packages; then
        [ -e "$root/build/combosheet" ] ||
            say "packages are installed for you only on Debian 12 or later and Ubuntu 24.04 or" \
                "later. A C++20 compiler, CMake 3.22 and Qt 6.4 are enough to build. For every" \
                "feature, install your system's equivalents of: $*"
        return 0
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    say "installing what is missing: ${missing[*]}"
    # One unreachable source fails the update, though Debian's own may have answered.
    apt_get -qq update || true
    if ! apt_get install -qq --no-install-recommends "${missing[@]}"; then
        say "could not install them. As root, run: apt-get install ${missing[*]}"
        return 1
    fi
    rm -f "$root/build/configured"
}

# What drives a browser in tests/web, and checks the JavaScript.
install_web_tools() {
    local folder=$root/tests/web
    # Ubuntu's browsers are only snaps. Debian's npm clashes with a Node.js that brings its own.
    [[ $(this_system) != debian* ]] || install_packages chromium firefox-esr || return
    command -v npm >/dev/null || install_packages npm || return
    command -v npm >/dev/null || return
    [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
        npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund </dev/null >&2
}

# configure FOLDER [CMAKE OPTION...]: a folder that was set up by hand keeps its settings.
configure() {
    local folder=$root/$1 defaults=()
    shift
    if [ ! -e "$folder/CMakeCache.txt" ]; then
        # A unity build parses Qt's headers once for many files, which is most of the work.
        defaults=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24)
        if command -v ninja >/dev/null; then defaults+=(-G Ninja); fi
    fi
    cmake -S "$root" -B "$folder" ${defaults[@]+"${defaults[@]}"} "$@" </dev/null >&2
    touch "$folder/configured"
}

# build FOLDER [TARGET...]
build() {
    local folder=$root/$1
    shift
    cmake --build "$folder" --parallel "$cores" ${1+--target} "$@" </dev/null >&2
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    local folder=$root/$1 status=0
    shift
    if [ -z "${COMBOSHEET_CASES:-}" ] && [ -d "$root/../shared/cases" ]; then
        export COMBOSHEET_CASES=$root/../shared/cases
    fi
    env -u DISPLAY -u WAYLAND_DISPLAY ctest --test-dir "$folder" --parallel "$cores" \
        --output-on-failure --no-tests=error "$@" </dev/null || status=$?

    # CTest names the suites that it skipped, but not the skips inside a suite.
    if grep -qs '^SKIP' "$folder/Testing/Temporary/LastTest.log"; then
        echo "Skipped inside the suites:"
        sed -n 's/^SKIP *: /  /p' "$folder/Testing/Temporary/LastTest.log"
    fi
    return $status
}
