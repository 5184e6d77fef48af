# shellcheck shell=bash
# Debian helpers for the scripts that package and test the game. Source this file.

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }
die() { say "$@"; exit 1; }

# Make the brand's path absolute, because the scripts change directory.
[[ ! ${TIC_TAC_TOE_BRAND:-} ]] || TIC_TAC_TOE_BRAND=$(realpath --canonicalize-existing -- "$TIC_TAC_TOE_BRAND")

version_in() { sed -n '0,/^version = "\(.*\)"/s//\1/p' "$1/Cargo.toml"; }

as_root() { if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi; }

# Sets the names that Rust, Debian and GCC each have for an architecture.
# shellcheck disable=SC2034
name_architecture() {
    case $1 in
        aarch64) rust_target=aarch64-unknown-linux-gnu debian_arch=arm64 triplet=aarch64-linux-gnu ;;
        armv7) rust_target=armv7-unknown-linux-gnueabihf debian_arch=armhf triplet=arm-linux-gnueabihf ;;
        *) die "the architectures are aarch64 and armv7, not '$1'" ;;
    esac
}

# Whether the given rustc has the standard library for $rust_target.
has_target() { compgen -G "$("$1" --print target-libdir --target "$rust_target" 2>/dev/null)/libstd-*.rlib" >/dev/null; }

is_installed() { [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# Installs on this machine whichever of the packages it lacks.
install_packages() {
    local package missing=()
    for package; do is_installed "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    command -v apt-get >/dev/null || die "install your system's equivalent of: ${missing[*]}"
    say "installing with apt: ${missing[*]}"
    as_root apt-get -qq update
    local install=(apt-get -qq --no-install-recommends install "${missing[@]}") displaced
    displaced=$("${install[@]}" --simulate | awk '$1 == "Remv" { printf " %s", $2 }')
    [[ ! $displaced ]] || say "removing what conflicts with that:$displaced"
    as_root env DEBIAN_FRONTEND=noninteractive "${install[@]}" >&2
}

# fetch_packages FOLDER APT_VERB PACKAGE...
# Downloads $debian_arch packages into FOLDER/archives from this machine's apt sources: with
# `install` their dependencies too, with `download` only them. It needs no root.
fetch_packages() {
    local folder=$1 verb=$2
    shift 2
    local apt=(apt-get -qq --no-install-recommends --download-only
        -o "APT::Architecture=$debian_arch" -o "APT::Architectures=$debian_arch"
        -o "Dir::State=$folder" -o "Dir::State::status=$folder/status" -o "Dir::Cache=$folder"
        -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$folder/archives/partial" "$folder/lists/partial"
    [[ -e $folder/status ]] || { touch "$folder/status" && "${apt[@]}" update; }
    (cd "$folder/archives" && "${apt[@]}" "$verb" "$@")
}

# unpack_packages FOLDER ROOT
# Unpacks what was fetched into ROOT, with /usr merged and no link that leads out of it.
unpack_packages() {
    local root=$2 name
    for name in bin lib sbin; do
        mkdir -p "$root/usr/$name"
        ln -sfn "usr/$name" "$root/$name"
    done
    for name in "$1"/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$name" | tar -x --keep-directory-symlink -C "$root"
    done
    find "$root/usr/lib/$triplet" -type l -lname '/*' | while read -r name; do
        ln -sfnr "$root$(readlink "$name")" "$name"
    done
}

# make_deb ROOT ARCHITECTURE VERSION PACKAGE <CONTROL
make_deb() {
    mkdir -p "$1/DEBIAN" "$(dirname "$4")"
    {
        cat
        echo "Version: $3"
        echo "Architecture: $2"
        echo "Installed-Size: $(du -sk --apparent-size "$1/usr" | cut -f 1)"
    } >"$1/DEBIAN/control"
    (cd "$1" && find usr -type f | LC_ALL=C sort | xargs md5sum) >"$1/DEBIAN/md5sums"
    dpkg-deb --root-owner-group -Zxz --build "$1" "$4" >/dev/null
    echo "$4"
}
