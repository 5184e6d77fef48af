################################################################################
#
# tic-tac-toe
#
################################################################################

# Fetch the source through git, because Buildroot vendors crates only for a package that it
# downloads.
TIC_TAC_TOE_SITE = $(realpath $(BR2_EXTERNAL_TIC_TAC_TOE_PATH)/../..)
TIC_TAC_TOE_SITE_METHOD = git
TIC_TAC_TOE_VERSION := $(shell git -C $(TIC_TAC_TOE_SITE) rev-parse HEAD)
# The game has no licence yet, so there is no TIC_TAC_TOE_LICENSE.
TIC_TAC_TOE_DEPENDENCIES = host-pkgconf host-python3 libinput libxkbcommon udev

ifeq ($(BR2_PACKAGE_ALSA_LIB),y)
TIC_TAC_TOE_DEPENDENCIES += alsa-lib
TIC_TAC_TOE_FEATURE = panel-sound
else
TIC_TAC_TOE_FEATURE = panel
endif

TIC_TAC_TOE_FEATURES = --no-default-features --features $(TIC_TAC_TOE_FEATURE)
TIC_TAC_TOE_BUILD_ENV = $(TARGET_MAKE_ENV) $(TARGET_CONFIGURE_OPTS) $(PKG_CARGO_ENV) \
	CARGO_NET_OFFLINE=true TIC_TAC_TOE_COMMIT=$(TIC_TAC_TOE_VERSION)

define TIC_TAC_TOE_USERS
	tic-tac-toe -1 tic-tac-toe -1 * /var/lib/tic-tac-toe - video,input,audio Tic-tac-toe kiosk
endef

# The staff page saves to the settings, which also hold its PIN.
define TIC_TAC_TOE_PERMISSIONS
	/etc/tic-tac-toe d 750 tic-tac-toe tic-tac-toe - - - - -
endef

# Override Buildroot's commands, which would build the `release` profile with Buildroot's own
# settings.
define TIC_TAC_TOE_BUILD_CMDS
	cd $(@D) && $(TIC_TAC_TOE_BUILD_ENV) cargo build --locked --profile dist $(TIC_TAC_TOE_FEATURES)
	cd $(@D) && $(TIC_TAC_TOE_BUILD_ENV) $(HOST_DIR)/bin/python3 packaging/notices \
		copyright sbom.cdx.json $(RUSTC_TARGET_NAME) $(TIC_TAC_TOE_FEATURES)
endef

# The notices are not under /usr/share/doc, which Buildroot leaves out of the image.
define TIC_TAC_TOE_INSTALL_TARGET_CMDS
	$(INSTALL) -D -m 0755 $(@D)/target/$(RUSTC_TARGET_NAME)/dist/tic-tac-toe \
		$(TARGET_DIR)/usr/bin/tic-tac-toe
	$(INSTALL) -D -m 0755 $(@D)/packaging/panel/files/console \
		$(TARGET_DIR)/usr/lib/tic-tac-toe/console
	$(INSTALL) -D -m 0644 $(@D)/packaging/panel/files/settings.toml \
		$(TARGET_DIR)/etc/tic-tac-toe/settings.toml
	$(INSTALL) -D -m 0644 -t $(TARGET_DIR)/usr/share/tic-tac-toe $(@D)/copyright $(@D)/sbom.cdx.json
endef

define TIC_TAC_TOE_INSTALL_INIT_SYSTEMD
	$(INSTALL) -D -m 0644 $(@D)/packaging/panel/files/tic-tac-toe.service \
		$(TARGET_DIR)/usr/lib/systemd/system/tic-tac-toe.service
	$(INSTALL) -D -m 0644 $(@D)/packaging/panel/files/logind.conf \
		$(TARGET_DIR)/usr/lib/systemd/logind.conf.d/tic-tac-toe.conf
endef

define TIC_TAC_TOE_INSTALL_INIT_SYSV
	$(INSTALL) -D -m 0755 $(@D)/packaging/panel/files/S90tic-tac-toe \
		$(TARGET_DIR)/etc/init.d/S90tic-tac-toe
endef

$(eval $(cargo-package))
