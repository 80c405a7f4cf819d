# shellcheck shell=bash
# Set-up shared by ./run and ./check. They set `root` to the checkout.
: "${root:?}"

# Prints the packages in the named sections of packages.txt.
packages_in() {
    awk -v wanted=" $* " '
        /^\[/ { on = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
        on && /^[a-z]/' "$root/scripts/packages.txt"
}

# Installs whatever is missing from the named sections.
install_packages() {
    local wanted missing as_root=()
    mapfile -t wanted < <(packages_in "$@")
    if ! command -v dpkg-query >/dev/null; then
        echo "Not a Debian system: install the equivalents of scripts/packages.txt yourself." >&2
        return
    fi
    mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}" | sort) \
        <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
            sed -n 's/^installed //p' | sort))
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure PRESET DIR [CMAKE_ARGUMENT]...
configure() {
    cmake -S "$root" --preset "$1" -B "$2" --log-level=WARNING "${@:3}" >&2
}

# build DIR [TARGET]...: silent when there is nothing to do.
build() {
    ninja -C "$1" -j "$(nproc)" "${@:2}" |
        sed -u '/^ninja: \(Entering directory\|no work to do\)/d; /Re-checking globbed/d' >&2
}
