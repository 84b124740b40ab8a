import type { Table } from './table.ts';

export const system: Table = {
  name: 'system',
  safeWay: 'Leave that to the user.',
  rules: {
    'a disk, or a volume on it': [
      'wipefs -a|-o|--all|--offset !-n|--no-act',
      'fdisk|sfdisk|cfdisk|gdisk /dev/* !-l|--list|-d|--dump',
      'sgdisk -Z|-z|-o|-d|--zap*|--clear|--delete',
      'parted ... rm|mklabel|mktable|mkpart',
      'cryptsetup luksFormat|luksErase|erase',
      'lvremove|vgremove|pvremove|blkdiscard|format-volume|clear-disk|remove-partition|diskpart',
      'format *:',
      'zfs|zpool destroy|rollback',
      'btrfs subvolume delete',
      'mdadm --zero-superblock|--create',
      'nvme format|sanitize',
      'hdparm --security-erase*',
      'badblocks -w',
      'diskutil ... erase*|zeroDisk|randomDisk|secureErase|reformat|partitionDisk|deleteVolume|deleteContainer',
      'vssadmin delete',
    ],
    'an account, its keys or its schedule': [
      'userdel|deluser -r|--remove*',
      'crontab -r',
      'crontab /dev/null',
      'gpg|gpg2 --delete-secret*',
      'security delete-keychain',
      'pass rm',
      'reg delete',
    ],
    'all that runs on this machine': [
      'shutdown !-c',
      'reboot|poweroff|halt|killall5|stop-computer|restart-computer',
      'systemctl reboot|poweroff|halt',
      'init|telinit 0|6',
      'kill -9|-KILL|-SIGKILL -1 !-l',
    ],
    'the firewall’s rules': ['iptables|ip6tables -F|--flush', 'nft flush ruleset'],
  },
};
