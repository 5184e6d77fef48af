# shellcheck shell=bash
# What cross-compiling for Windows takes. Source it after debian.sh, from the project's folder.
# shellcheck disable=SC2034

rust_target=x86_64-pc-windows-gnu
CARGO_TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-target}")
export CARGO_TARGET_DIR
cargo=${CARGO:-cargo}
clippy=("$cargo" clippy)
for_windows=(--locked --target "$rust_target")

if ! has_target "${RUSTC:-rustc}" && ! rustup target add "$rust_target"; then
    say "rustup can't supply $rust_target, so Debian's Rust will build its standard library"
    install_packages rustc-web rust-web-src rust-web-clippy
    export RUSTC=/usr/bin/rustc RUSTC_BOOTSTRAP=1
    clippy=(/usr/bin/cargo-clippy clippy)
    for_windows+=("-Zbuild-std=std,panic_abort")
fi
command -v x86_64-w64-mingw32-gcc >/dev/null || install_packages gcc-mingw-w64-x86-64-win32

# Compiles the icon, name and version that Explorer shows for a program, and prints their file's path.
resources_of() {
    local folder=$CARGO_TARGET_DIR/windows/resources-$1 side version numbers resources
    install_packages icoutils librsvg2-bin
    rm -rf "$folder" && mkdir -p "$folder"
    packaging/brand icon >"$folder/icon.svg"
    for side in 16 20 24 32 40 48 64 256; do
        rsvg-convert --width "$side" --height "$side" "$folder/icon.svg" >"$folder/$side.png"
    done
    icotool --create "$folder"/??.png --raw "$folder/256.png" >"$folder/icon.ico"
    version=$(version_in .) && numbers=${version%%[-+]*}
    packaging/brand fill packaging/windows/resources.rc |
        sed "s/@PROGRAM@/$1/; s/@VERSION@/$version/; s/@NUMBERS@/${numbers//./,},0/" |
        x86_64-w64-mingw32-windres --codepage 65001 -I "$folder" -I packaging/windows -O coff -o "$folder/all.o"
    # The checksum in the name makes Cargo relink when the icon changes.
    resources=$folder/$(cksum <"$folder/all.o" | cut -d " " -f 1).o
    mv "$folder/all.o" "$resources"
    echo "$resources"
}
