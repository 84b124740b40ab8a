# shellcheck shell=sh disable=SC2154
# Runs the plugin's command line. The build puts its data above this text.

# It may have been reached through links.
ab_file=$0
while :; do
  case $ab_file in
    */*) ab_here=${ab_file%/*} ;;
    *) ab_here=. ;;
  esac
  [ -L "$ab_file" ] || break
  ab_file=$(command -p readlink -- "$ab_file")
  case $ab_file in
    /*) ;;
    *) ab_file=$ab_here/$ab_file ;;
  esac
done

# Node would take "bin/.." away before it follows a link to the folder.
ab_root=$ab_here/..
[ -L "$ab_here" ] && ab_root=$(CDPATH='' cd -P -- "$ab_root" && pwd)

if ! command -v node >/dev/null && [ -f "$ab_root/launcher/node.sh" ]; then
  exec bash -p "$ab_root/launcher/node.sh" "$ab_launcher" "$@"
fi
exec node "$ab_root/$ab_launcher" "$@"
