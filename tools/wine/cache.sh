# shellcheck shell=bash disable=SC2034
# Where Wine lies. It has a Debian of its own, because the hosts need Wine 10 and most systems have an older one.

cache=$(realpath -m "${WINE_CACHE:-/var/tmp/agent-bundle-wine}")
debian=$cache/root
drive=$debian/prefix/drive_c

# Runs a command of that Debian, with no variable but these and those that it is given as NAME=value.
in_debian() {
  chroot "$debian" /usr/bin/env -i PATH=/usr/bin HOME=/tmp XDG_RUNTIME_DIR=/tmp USER=user LANG=C.UTF-8 \
    WINEPREFIX=/prefix WINEDEBUG=-all "$@"
}

mount_system() {
  mount -t proc proc "$debian/proc"
  mount --rbind /dev "$debian/dev"
  mount -t tmpfs tmpfs "$debian/tmp"
}

# Starts the calling script again where its mounts and processes are its own, and end with it.
isolate() {
  (($$ == 1)) || exec setpriv --pdeathsig KILL unshare --mount --pid --kill-child "$@"
}
