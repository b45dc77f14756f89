# Read by deploy/package, which sets the variables.
name: ssharcade
arch: ${PACKAGE_ARCH}
platform: linux
version: ${PACKAGE_VERSION}
version_schema: none
section: games
priority: optional
maintainer: SSH Arcade
description: |-
  Multiplayer terminal arcade that anyone enters with ssh
  One static binary serves the lobby, the games and their bots.

contents:
  - src: ${PACKAGE_BINARY}
    dst: /usr/bin/arcade
    expand: true
    file_info: { mode: 0755 }
  - src: deploy/arcade.service
    dst: /usr/lib/systemd/system/arcade.service
    file_info: { mode: 0644 }
  - dst: /etc/arcade
    type: dir
    file_info: { mode: 0755 }
  - src: deploy/arcade.toml
    dst: /etc/arcade/arcade.toml
    type: config|noreplace
    file_info: { mode: 0644 }
  - src: deploy/admin_keys
    dst: /etc/arcade/admin_keys
    type: config|noreplace
    file_info: { mode: 0644 }
  # The manual keeps the repository's layout, so that its links work. docs/links_test.go checks them.
  - src: README.md
    dst: /usr/share/doc/ssharcade/
    file_info: { mode: 0644 }
  - src: CHANGELOG.md
    dst: /usr/share/doc/ssharcade/
    file_info: { mode: 0644 }
  - src: docs/*.md
    dst: /usr/share/doc/ssharcade/docs/
    file_info: { mode: 0644 }
  - src: docs/players/*
    dst: /usr/share/doc/ssharcade/docs/players/
    file_info: { mode: 0644 }
  - src: docs/hosts/*
    dst: /usr/share/doc/ssharcade/docs/hosts/
    file_info: { mode: 0644 }
  - src: docs/programmers/*
    dst: /usr/share/doc/ssharcade/docs/programmers/
    file_info: { mode: 0644 }
  - src: docs/images/*
    dst: /usr/share/doc/ssharcade/docs/images/
    file_info: { mode: 0644 }
  - src: ${PACKAGE_SHARE}/man/*
    dst: /usr/share/man/man1/
    expand: true
    file_info: { mode: 0644 }
  - src: ${PACKAGE_SHARE}/bash
    dst: /usr/share/bash-completion/completions/arcade
    expand: true
    file_info: { mode: 0644 }
  - src: ${PACKAGE_SHARE}/fish
    dst: /usr/share/fish/vendor_completions.d/arcade.fish
    expand: true
    file_info: { mode: 0644 }
  - src: ${PACKAGE_SHARE}/zsh
    dst: /usr/share/zsh/vendor-completions/_arcade
    packager: deb
    expand: true
    file_info: { mode: 0644 }
  - src: ${PACKAGE_SHARE}/zsh
    dst: /usr/share/zsh/site-functions/_arcade
    packager: rpm
    expand: true
    file_info: { mode: 0644 }

# The data folder belongs to no package, so that no removal deletes it.
scripts:
  postinstall: deploy/scripts/postinstall
  preremove: deploy/scripts/preremove
  postremove: deploy/scripts/postremove

overrides:
  deb:
    depends: [passwd]
  rpm:
    depends: [/usr/sbin/useradd]

rpm:
  buildhost: localhost
