# shellcheck shell=bash disable=SC2154
# Hands one hook to the warm worker: the client half of the runtime's wire/exchange.ts. Its argument is the hook's id.
# It is all builtins, so a small payload starts no second process. The build puts its data above this text.
# Variables have a prefix, because setting one that the host exported would change the route's environment.

ab_here=${0%/*}
[[ $ab_here == /* || $ab_here == ?:* ]] || ab_here=$PWD/$ab_here
# A host may still hold the hooks of an earlier build.
[[ $ab_wait ]] || exec "$BASH" -p "$ab_here/fail.sh"
# Git Bash spells folders and variables in its own way, which only a Windows program gets translated.
if [[ $OSTYPE == msys || $OSTYPE == cygwin ]]; then
  # It would also take a setting such as /api/v1 for one of its paths.
  [[ $ab_settings ]] && export MSYS2_ENV_CONV_EXCL=${MSYS2_ENV_CONV_EXCL:+$MSYS2_ENV_CONV_EXCL;}$ab_settings
  # shellcheck source=/dev/null
  source "$ab_here/node.sh" "$ab_client" "$ab_host" "$1"
fi
trap '' PIPE

# Connects descriptor 3 to the worker of this folder, if it proves itself and runs under the same conditions.
ab_connect() {
  read -r ab_port ab_hello ab_proof _ <"$1/endpoint" || return
  ab_tried+=("$ab_hello")
  command exec 3<>"/dev/tcp/127.0.0.1/$ab_port" || return
  ab_greet >&3
  read -r -t "$ab_patience" -n 128 ab_got ab_nonce <&3
  [[ $ab_nonce && $ab_got == "$ab_proof" ]] && : >"$1/$ab_nonce"
}

ab_find_worker() {
  [[ $AGENT_BUNDLE_WORKER != off ]] || return
  [[ $ab_home == /* ]] || ab_home=
  if [[ ! $ab_home || ! -O $ab_home/$ab_folder || ! -w $ab_home/$ab_folder ]]; then
    ab_temporary=${TMPDIR:-/tmp}/agent-bundle-$UID
    [[ -O $ab_temporary && ! -L $ab_temporary ]] || return
    ab_home=$ab_temporary$ab_home
  fi
  for ab_worker in "$ab_home/$ab_folder/run/$HOSTNAME-$ab_build"-*; do
    ab_connect "$ab_worker" && return
  done
  return 1
}

# Fails if the payload is longer than what it has read, or this is bash 3, which has no -N.
ab_send_request() {
  printf '%s\0' "$ab_host" "$1" "${ab_here%/*}" "$PWD"
  export -p
  ab_head=
  LC_ALL=C IFS= read -r -N 32768 ab_head
  (($? == 1)) || return
  printf '\0%s%s' "$ab_head" "$ab_nonce" || :
}

# For the background, so that a stalled worker cannot hold the hook. It first lets go of the host's pipes.
ab_send_rest() {
  exec >&3 2>/dev/null
  printf '\0%s' "$ab_head" && command -p cat && printf %s "$ab_nonce"
}

# Reads $2 bytes into the variable $1.
ab_take() {
  ab_exactly=-N
  ((BASH_VERSINFO[0] > 4)) || ab_exactly=-n
  (($2 == 0)) || LC_ALL=C IFS= read -r -t "$ab_wait" -d '' "$ab_exactly" "$2" "${1?}"
}

ab_read_answer() {
  while read -r -t "$ab_wait" ab_code ab_out_size ab_err_size; do
    if [[ $ab_code != env ]]; then
      ab_take ab_out "$ab_out_size" && ab_take ab_err "$ab_err_size"
      return
    fi
    /usr/bin/env -0 && printf %s "$ab_nonce"
  done
  return 1
}

ab_tried=() ab_out='' ab_err=''
ab_find_worker 2>/dev/null || exec "$BASH" -p "$ab_here/node.sh" "$ab_client" "$ab_host" "$1" "${ab_tried[@]}" 3>&-
ab_send_request "$1" >&3 2>/dev/null || { ab_send_rest <&0 & }
ab_read_answer <&3 >&3 2>/dev/null || exec "$BASH" -p "$ab_here/fail.sh" "$1" worker 3>&-
printf %s "$ab_err" >&2
printf %s "$ab_out" && echo >&3 2>/dev/null
exit "$ab_code"
