# shellcheck shell=bash disable=SC2154
# Runs a program of this plugin on the first Node that is recent enough. With --which, it only names that Node.
# The build puts its data above this text.

ab_here=${0%/*}
ab_windows=
[[ $OSTYPE == msys || $OSTYPE == cygwin ]] && ab_windows=1

# A stale value would end Node as it starts. The program puts these back for routes.
for ab_name in "${ab_node_variables[@]}"; do
  [[ ${!ab_name} ]] || continue
  export "$ab_aside$ab_name=${!ab_name}"
  unset "$ab_name"
done

# On Windows every hook comes this way, and a second process would double its cost.
ab_is_recent() {
  [[ -f $1 && -x $1 && ($ab_windows || $("$1" -v </dev/null 2>/dev/null) =~ $ab_recent) ]] && ab_node=$1
}

# All of PATH, the Node that last worked, and those of version managers, which a host's PATH often lacks.
ab_find_node() {
  ab_rest=$PATH:
  while [[ $ab_rest ]]; do
    ab_folder=${ab_rest%%:*} ab_rest=${ab_rest#*:}
    # A relative entry would find a program of the repository that is being guarded.
    [[ $ab_folder == /* ]] && ab_is_recent "$ab_folder/node" && return
  done
  ab_last=
  IFS= read -r ab_last <"$ab_home/$ab_last_node"
  ab_is_recent "$ab_last" && return
  for ab_place in "${ab_managed_nodes[@]}"; do
    for ab_other in ~/"${ab_place%\**}"*"${ab_place#*\*}"; do
      ab_is_recent "$ab_other" && return
    done
  done
  return 1
}

ab_node=
ab_find_node 2>/dev/null

if [[ $1 == "$ab_client" ]]; then
  [[ $ab_node ]] || exec "$BASH" -p "$ab_here/fail.sh" "$3" node
  [[ $ab_windows && -r $ab_here/../$1 ]] && exec "$ab_node" "$ab_here/../$1" "${@:2}"
  # An answer exits with 0 or 2. Any other code is a crash, after which a host would let the call run.
  "$ab_node" "$ab_here/../$1" "${@:2}"
  ab_code=$?
  ((ab_code == 0 || ab_code == 2)) && exit "$ab_code"
  exec "$BASH" -p "$ab_here/fail.sh" "$3" client
fi

if [[ ! $ab_node ]]; then
  echo "This plugin cannot start. $ab_no_node" >&2
  exit 1
fi
[[ $1 == --which ]] && echo "$ab_node" && exit
exec "$ab_node" "$ab_here/../$1" "${@:2}"
