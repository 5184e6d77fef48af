################################################################################
#
# tic-tac-toe
#
################################################################################

# Through git, because Buildroot fetches the crates only for a package that it downloads.
TIC_TAC_TOE_SITE = $(realpath $(BR2_EXTERNAL_TIC_TAC_TOE_PATH)/../..)
TIC_TAC_TOE_SITE_METHOD = git
TIC_TAC_TOE_VERSION := $(shell git -C $(TIC_TAC_TOE_SITE) rev-parse HEAD)
# The game has no licence yet, so there is no TIC_TAC_TOE_LICENSE.
TIC_TAC_TOE_DEPENDENCIES = host-pkgconf libinput libxkbcommon udev

ifeq ($(BR2_PACKAGE_ALSA_LIB),y)
TIC_TAC_TOE_DEPENDENCIES += alsa-lib
TIC_TAC_TOE_FEATURE = panel-sound
else
TIC_TAC_TOE_FEATURE = panel
endif

TIC_TAC_TOE_CARGO_ENV = TIC_TAC_TOE_COMMIT=$(TIC_TAC_TOE_VERSION)
TIC_TAC_TOE_CARGO_BUILD_OPTS = --no-default-features --features $(TIC_TAC_TOE_FEATURE)
TIC_TAC_TOE_CARGO_INSTALL_OPTS = $(TIC_TAC_TOE_CARGO_BUILD_OPTS)

define TIC_TAC_TOE_USERS
	tic-tac-toe -1 tic-tac-toe -1 * /var/lib/tic-tac-toe - video,input,audio Tic-tac-toe kiosk
endef

define TIC_TAC_TOE_INSTALL_FILES
	$(INSTALL) -D -m 0755 $(@D)/packaging/panel/files/console \
		$(TARGET_DIR)/usr/lib/tic-tac-toe/console
	$(INSTALL) -D -m 0644 $(@D)/packaging/panel/files/settings.toml \
		$(TARGET_DIR)/etc/tic-tac-toe/settings.toml
endef
TIC_TAC_TOE_POST_INSTALL_TARGET_HOOKS += TIC_TAC_TOE_INSTALL_FILES

define TIC_TAC_TOE_INSTALL_INIT_SYSTEMD
	$(INSTALL) -D -m 0644 $(@D)/packaging/panel/files/tic-tac-toe.service \
		$(TARGET_DIR)/usr/lib/systemd/system/tic-tac-toe.service
endef

define TIC_TAC_TOE_INSTALL_INIT_SYSV
	$(INSTALL) -D -m 0755 $(@D)/packaging/panel/files/S90tic-tac-toe \
		$(TARGET_DIR)/etc/init.d/S90tic-tac-toe
endef

$(eval $(cargo-package))
