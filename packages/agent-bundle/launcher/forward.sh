# shellcheck shell=bash disable=SC2154
# Stands in for hook.sh and node.sh in a development install, and forwards to the project's latest build.
# The install puts its data above this text.

if [[ ! -f $ab_to/$ab_client ]]; then
  echo "$ab_unbuilt" >&2
  # A host's module knows this code, and lets calls through as a hook does.
  [[ $ab_script == hook.sh ]] || exit 69
  # A host may take a closed input for a failure of its own.
  command -p cat >/dev/null
  exit 0
fi

export "${ab_switches[@]}"
[[ -f $ab_to/launcher/$ab_script ]] && exec "$BASH" -p "$ab_to/launcher/$ab_script" "$@"

# A build with `client: 'node'` has no launcher.
[[ $ab_script == hook.sh ]] && exec node "$ab_to/$ab_client" "$ab_host" "$1"
exec node "$ab_to/$1" "${@:2}"
