#!/usr/bin/env bash
# Lints the packed packages, then starts a project from them outside the checkout and calls its hook.
# Each argument is one run, as <tarballs|git>:<npm|pnpm>:<20|24>, or "all". A git run takes the last commit.
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

runs=("$@")
(($#)) || runs=(tarballs:npm:20 tarballs:pnpm:24)
[[ ${1-} != all ]] || runs=({tarballs,git}:{npm,pnpm}:{20,24})

# Shows a command's output only if it fails.
quietly() { "$@" >"$scratch/output" 2>&1 || { cat "$scratch/output"; echo "Failed: $*"; exit 1; }; }
prints() { quietly "${@:2}"; grep -qF -- "$1" "$scratch/output" || { cat "$scratch/output"; echo "Expected: $1"; exit 1; }; }

quietly pnpm --dir "$repository" --filter './packages/*' pack --pack-destination "$scratch/tarballs"
for tarball in "$scratch"/tarballs/*.tgz; do
  quietly publint run --strict "$tarball"
  quietly attw --profile esm-only --no-definitely-typed "$tarball"
done
echo 'ok  publint and are-the-types-wrong'

# Nothing of this checkout or of the script that runs us may help.
PATH=$(tr : '\n' <<<"$PATH" | grep -vF "$repository/" | paste -sd: -)
unset NODE_PATH "${!npm_package_@}" "${!npm_lifecycle_@}" npm_config_user_agent npm_config_local_prefix
export NO_COLOR=1 npm_config_prefer_offline=true npm_config_audit=false npm_config_fund=false

newcomer() {
  local source=$1 manager=$2 node=$3 run
  [[ $node != 24 ]] || PATH=$repository/tools/node-24/node_modules/.bin:$PATH
  if [[ $(node --version) != v$node.* ]]; then echo "skipped  $source, $manager: no Node $node here"; return; fi
  [[ $manager == npm ]] && run=(npx --no) || run=(pnpm exec)
  cd "$(mktemp -d "$scratch/run-XXXX")"
  echo '{}' >package.json
  if [[ $source == git ]]; then quietly "$manager" add "git+file://$repository#$(git -C "$repository" rev-parse HEAD)"
  else quietly "$manager" add "$scratch"/tarballs/*.tgz; fi
  quietly "${run[@]}" agent-bundle init ../"${PWD##*/}-plugin"

  # The new project stands alone.
  local tools=$PWD; cd "$PWD-plugin"; rm -rf "$tools"
  # Its own test is of level 2. These add the other two.
  cp "$repository"/tools/packaging/levels/* tests
  echo "export { default } from 'agent-bundle/rstest';" >rstest.config.ts
  mkdir assets && touch assets/note.txt
  sed -i.before "s/targets: .*/targets: ['claude', 'codex', 'gemini'],/" agent-bundle.config.ts
  PINNED_HOSTS=$repository prints 'Test Files 3 passed' "$manager" test
  quietly "$manager" run typecheck
  prints 'Use --force-with-lease' "${run[@]}" agent-bundle invoke tool/before --shell 'git push --force'

  # A store needs no other package, and a build on Node 20 says which Node it does need.
  sed -i.before 's/targets:/notices: true, &/' agent-bundle.config.ts
  prints "$([[ $node == 20 ]] && echo 'needs Node 22.13' || echo Built)" "${run[@]}" agent-bundle build
  if find artifact -name '*.node' | grep .; then echo 'Expected no native code.'; exit 1; fi
  echo "ok  $source, $manager, Node $node"
}

for run in "${runs[@]}"; do (newcomer ${run//:/ }); done
