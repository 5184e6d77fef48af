SUMMARY = "Tic-tac-toe kiosk for touch panels"
DESCRIPTION = "Boots a panel into the game. It needs no GPU, display server, fonts or keyboard."
SECTION = "games"
# The game has no licence yet.
LICENSE = "CLOSED"

DEPENDS = "libinput libxkbcommon udev"

PV = "0.2.0+git"
SRC_URI = "git://${TIC_TAC_TOE_REPOSITORY};protocol=file;usehead=1;destsuffix=${BP}"
SRCREV ?= "${AUTOREV}"

inherit cargo cargo-update-recipe-crates pkgconfig python3native systemd update-rc.d useradd

# `bitbake -c update_crates tic-tac-toe` writes this from Cargo.lock.
include ${BPN}-crates.inc

PACKAGECONFIG ??= ""
# Yocto 5.0 doesn't pass an option's own flags on to Cargo.
PACKAGECONFIG[sound] = ",,alsa-lib"
GAME_FEATURES = "--no-default-features --features ${@bb.utils.contains('PACKAGECONFIG', 'sound', 'panel-sound', 'panel', d)}"
CARGO_BUILD_FLAGS += "${GAME_FEATURES}"

# A brand's folder, which local.conf may name by its absolute path.
export TIC_TAC_TOE_BRAND ?= ""
# BitBake notices a change to the folder's name by itself, but not one to the files in it.
do_compile[file-checksums] += "${@'${TIC_TAC_TOE_BRAND}:True' if d.getVar('TIC_TAC_TOE_BRAND') else ''}"

# Releases after 6.0 choose the profile by the first of these, and earlier ones by the other two.
CARGO_PROFILE = "dist"
BUILD_MODE = "--profile dist"
BUILD_DIR = "dist"
# Yocto strips the program itself, and keeps the symbols in a package of their own.
export CARGO_PROFILE_DIST_STRIP = "false"

SYSTEMD_SERVICE:${PN} = "tic-tac-toe.service"
INITSCRIPT_NAME = "tic-tac-toe"
INITSCRIPT_PARAMS = "defaults 90"

USERADD_PACKAGES = "${PN}"
USERADD_PARAM:${PN} = "--system --user-group --groups video,input,audio --home-dir ${localstatedir}/lib/tic-tac-toe --no-create-home --shell /bin/false tic-tac-toe"

do_compile:append() {
    CARGO_NET_OFFLINE=true ${PYTHON} ${S}/packaging/notices ${B}/copyright ${B}/sbom.cdx.json ${RUST_HOST_SYS} ${GAME_FEATURES}
}

do_install:append() {
    files=${S}/packaging/panel/files
    install -D -m 0755 $files/console ${D}${nonarch_libdir}/tic-tac-toe/console
    install -D -m 0644 $files/settings.toml ${D}${sysconfdir}/tic-tac-toe/settings.toml
    install -D -m 0644 $files/tic-tac-toe.service ${D}${systemd_system_unitdir}/tic-tac-toe.service
    install -D -m 0644 $files/logind.conf ${D}${nonarch_libdir}/systemd/logind.conf.d/tic-tac-toe.conf
    install -D -m 0644 -t ${D}${datadir}/tic-tac-toe ${B}/copyright ${B}/sbom.cdx.json
    install -D -m 0755 $files/S90tic-tac-toe ${D}${sysconfdir}/init.d/tic-tac-toe
    chown tic-tac-toe:tic-tac-toe ${D}${sysconfdir}/tic-tac-toe
    chmod 0750 ${D}${sysconfdir}/tic-tac-toe
    install -d -m 0700 -o tic-tac-toe -g tic-tac-toe ${D}${localstatedir}/lib/tic-tac-toe
}

CONFFILES:${PN} = "${sysconfdir}/tic-tac-toe/settings.toml"
FILES:${PN} += "${nonarch_libdir}/tic-tac-toe ${nonarch_libdir}/systemd/logind.conf.d"
RDEPENDS:${PN} += "udev"
RRECOMMENDS:${PN} += "tzdata xkeyboard-config"
