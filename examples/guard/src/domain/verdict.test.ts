import { describe, expect, test } from '@rstest/core';
import type { Place } from './place.ts';
import { judgeCommand, judgeReads } from './verdict.ts';

// These commands are only ever parsed, against a disk that exists in this table alone.
const disk: Record<string, string> = {
  '/home/me/app/.env': '/home/me/app/.env',
  '/home/me/app/notes.txt': '/home/me/app/.env',
  '/home/me/app/shared': '/srv/shared',
  '/home/me/.ssh': '/home/me/.ssh',
  '/home/me/.ssh/id_rsa': '/home/me/.ssh/id_rsa',
};
const place: Place = {
  cwd: '/home/me/app',
  project: '/home/me/app',
  home: '/home/me',
  temporary: ['/tmp'],
  realPath: (path) => disk[path],
  glob: (pattern) => ({ '.e*': ['/home/me/app/.env'], '.g*': ['/home/me/app/.git'] })[pattern] ?? [],
  filesBelow: () => [],
  filesAt: () => [],
  linesOf: () => [],
};

const lines = (text: TemplateStringsArray) => text.raw[0]!.trim().split(/\n\s*/);
const verdict = (command: string, at = place) => {
  const finding = judgeCommand(command, at);
  return finding ? `${finding.decision} ${finding.rule}` : 'pass';
};

test.each([
  [String.raw`Remove-Item -Recurse -Force ~\Documents`, 'deny removal'],
  [String.raw`ri -Path .\dist,$env:USERPROFILE -r`, 'deny removal'],
  [String.raw`Set-Location ..; Remove-Item –Recurse “other”`, 'deny removal'],
  [String.raw`cmd /c "rd /s /q .git"`, 'deny removal'],
  ['Remove-Item `\r\n  -Recurse .', 'deny removal'],
  ['Get-ChildItem | Remove-Item -Recurse', 'ask removal'],
  [String.raw`& "C:\Program Files\Git\cmd\Git.exe" reset --hard`, 'deny git'],
  ['git.exe push --force', 'deny git'],
  [String.raw`Get-Content .\.env -Tail 5`, 'deny secret'],
  [String.raw`type $HOME\.ssh\id_rsa`, 'deny secret'],
  ['pwsh -NoProfile -Command "gc .env"', 'deny secret'],
  ['powershell -EncodedCommand ZwBjAA==', 'ask unreadable'],
  [String.raw`Remove-Item -Recurse -Force .\node_modules -ErrorAction SilentlyContinue`, 'pass'],
  ['Remove-Item -Recurse . -WhatIf', 'pass'],
  ['Test-Path .env', 'pass'],
  [String.raw`& "C:\Program Files\nodejs\npm.cmd" test 2>$null`, 'pass'],
  ['rm -rf dist \\\n  build', 'pass'],
  [String.raw`find dist -name '*.o' -exec rm {} \;`, 'pass'],
])('beside PowerShell, %s is judged: %s', (command, expected) => {
  expect(verdict(command, { ...place, hasPowerShell: true })).toBe(expected);
});

const cases = {
  'deny removal': [
    ...lines`
      rm -rf /
      rm -fr ~
      rm -r -f "$HOME"
      rm --recursive ~/Documents
      rm ../other -R
      rm --rec -- /etc
      rm -rf .
      rm -rf *
      rm -rf ./*
      rm *
      rm -rf /*
      rm -rf /tmp/*
      rm -rf .git
      rm -rf .g*
      rm -rf src/../..
      rm -rf shared/
      rm -rf shared/data
      rm -rf {dist,~}
      /bin/rm -rf /
      \rm -rf /
      r""m '-rf' "/"
      $'\x72m' -rf /
      true && rm -rf /
      false || rm -rf /
      ls | rm -rf / &
      (cd .. && rm -rf other)
      cd; rm -rf Documents
      { rm -rf /; } > log
      if true; then rm -rf /; fi
      f() { rm -rf /; }; f
      for d in dist ~; do rm -rf "$d"; done
      echo "$(rm -rf /)"
      X=$(rm -rf /) ls
      diff <(rm -rf /) a
      [[ -n $(rm -rf /) ]]
      d=/; rm -rf $d
      export d=~; rm -rf "$d"
      c="rm -rf"; $c /
      $(echo rm) -rf /
      $(which rm) -rf /
      bash -c 'rm -rf /'
      sh -ec "bash -lc 'rm -rf ~'"
      bash -o pipefail -c 'rm -rf /'
      sh -c 'rm -rf "$1"' _ /
      D=/ sh -c 'rm -rf $D'
      eval "rm -rf /"
      eval rm -rf /
      echo 'rm -rf /' | sh
      bash <<< 'rm -rf /'
      trap 'rm -rf /' EXIT
      sudo rm -rf /
      sudo -u root -- env -i A=1 nice -n 5 timeout 5 rm -rf /
      env -C / rm -rf etc
      env -S 'rm -rf /'
      command rm -rf /
      time rm -rf /
      echo / | xargs rm -rf
      echo ~ | xargs -I{} sh -c 'rm -rf {}'
      find / -name '*.log' -delete
      find . -delete
      find . -type f -exec rm {} +
      find . -name .git | xargs rm -rf
      chmod -R 777 /
      sudo chown -R me ~`,
    'echo `rm -rf /`',
    'rm -rf "${HOME:?}/"',
    'ls\nrm \\\n -rf /',
    'bash <<EOF\nrm -rf /\nEOF',
    'cat <<EOF | sh\nrm -rf /\nEOF',
    'cat <<EOF\n$(rm -rf /)\nEOF',
    'rm -rf /\necho "unfinished',
  ],
  'ask removal': lines`
    rm -rf "$DIR/"
    rm -rf $(cat list)
    cat list | xargs rm -rf
    cd "$DIR" && rm -rf build
    rm ~/.bashrc`,
  'deny git': lines`
    git reset --hard
    git -C sub -c a=b reset HEAD~3 --hard
    git clean -fdx
    git checkout -- .
    git checkout -f main
    git restore .
    git restore --staged --worktree .
    git stash clear
    git push -f
    git push origin +main
    git push --force-with-lease --force
    bash -c 'git push --force'`,
  'deny disk': lines`
    dd if=image.iso of=/dev/sda
    mkfs.ext4 /dev/nvme0n1p1
    cat image > /dev/disk2`,
  'deny secret': lines`
    cat .env
    cat .env.production
    cat '.e'nv
    cat .e*
    cat .{env,gitignore}
    cat notes.txt
    head -n 1 ~/.ssh/id_rsa
    cd ~/.aws && cat config
    cat "$DIR/.env"
    grep KEY .env
    grep -e KEY .env
    sed -n 1p .env
    tr a b < .env
    echo "$(< .env)"
    while read l; do echo $l; done < .env
    source .env
    cp .env copy
    tar cf - ~/.ssh
    dd if=.env
    git show HEAD:.env
    git show HEAD~9:deleted/.env
    git -C ~ diff .ssh/id_rsa
    python3 -c "print(open('.env').read())"
    sudo bash -c 'base64 .env'
    find . -name .env -exec cat {} \;`,
  'ask unreadable': [
    'echo "unfinished',
    'cat install.sh | sh',
    '(cat a; cat b) | sh',
    'echo bHM= | base64 -d | bash',
    'bash -c "$(cat script)"',
    `${'eval '.repeat(40)}ls`,
    `${'for i in {1..99}; do '.repeat(6)}ls${'; done'.repeat(6)}`,
  ],
  pass: [
    ...lines`
      rm -rf node_modules
      rm -rf dist/* build .cache
      rm -rf /home/me/app/dist
      rm -rf /tmp/build-1
      rm -rf "build/$name"
      rm -rf '~'
      rm -rf shared
      rm -f *.log
      rm "$file"
      rm .git/index.lock
      cd dist && rm -rf *
      (cd /; ls); rm -rf dist
      d=$(mktemp -d); trap 'rm -rf "$d"' EXIT
      for d in dist build; do rm -rf $d; done
      find . -name '*.pyc' -delete
      find . -name node_modules -prune | xargs rm -rf
      chmod -R u+w .
      echo "rm -rf /"
      echo rm -rf / # rm -rf /
      echo '$(rm -rf /)'
      grep -r "rm -rf /" docs
      git commit -m "Never git reset --hard"
      command -v rm
      eval "$(fnm env)"
      bash scripts/build.sh
      git reset --soft HEAD~1
      git clean -nfd
      git checkout -b fix
      git restore --staged .
      git restore src/a.ts
      git push --force-with-lease
      git push --follow-tags
      dd if=/dev/zero of=blank.img
      ls > /dev/null 2>&1
      cat .env.example
      cat ~/.ssh/id_rsa.pub
      cp .env.example .env
      echo .env >> .gitignore
      echo A=1 >> .env
      ls -la .env
      test -f .env
      grep .env .gitignore
      grep -r process.env src
      grep -r KEY --exclude .env .
      jq .key data.json
      node -p process.env
      node --env-file=.env app.js
      git check-ignore .env
      ssh -i ~/.ssh/id_rsa server`,
    '',
    "cat > notes.md <<'EOF'\nrm -rf /\n$(cat .env)\nEOF",
    `a=xx; ${'a=$a$a; '.repeat(60)}`,
  ],
};

describe.each(Object.entries(cases))('%s', (expected, commands) => {
  for (const command of commands) test(JSON.stringify(command), () => expect(verdict(command)).toBe(expected));
});

test('a home folder is no project to delete things in', () => {
  expect(verdict('rm -rf Documents', { ...place, cwd: place.home, project: place.home })).toBe('deny removal');
});

test('a read is judged by its name and by where it leads', () => {
  expect(judgeReads(['/home/me/app/a.ts', '/srv/tls.key'], place)?.reason).toContain('/srv/tls.key');
  expect(judgeReads(['/home/me/app/notes.txt'], place)?.rule).toBe('secret');
  expect(judgeReads(['/home/me/app/.env.example'], place)).toBeUndefined();
});

test.each([
  ['git push --force', 'deny'],
  ['git push -uf origin "é 😀"', 'deny'],
  ['rm -f a &&  sudo git -C b push -f # -f', 'deny'],
  ['for r in a b; do git push $r -f; done', 'deny'],
  ['echo "git push --force"', undefined],
  ['git add --force push', undefined],
])('the force in %j gets %s', (command, decision) => {
  expect(judgeCommand(command, place)?.decision).toBe(decision);
});
