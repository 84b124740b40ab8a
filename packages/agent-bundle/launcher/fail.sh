# shellcheck shell=bash disable=SC2154
# Answers under onError for a hook that reached no route. Its arguments are the hook's id and a word for the cause.
# The build puts the choice of answers above this text.

# A host may take a closed input for a failure of its own.
command -p cat >/dev/null
printf %s "$ab_out"
printf %s "$ab_err" >&2
exit "$ab_code"
