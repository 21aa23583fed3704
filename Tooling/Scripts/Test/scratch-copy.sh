# For scripts that change the repository to prove something: moves into a copy that is removed on exit.
top=$(cd "$(dirname "$0")/../../.." && pwd)
copy=$(mktemp -d)
bank=
leave_copy() { [ -z "$bank" ] || kill "$bank"; rm -rf "$copy"; }
trap leave_copy EXIT
step() { printf '\n%s: %s\n' "${0##*/}" "$1"; }
fail() { echo "${0##*/}: $1" >&2; exit 1; }
restore() { git checkout --quiet -- . && git clean --quiet --force -d; }

. "$top/Tooling/Scripts/Run/start-bank.sh"

# Usage: must_sign_in SANDBOX APP...   Starts that sandbox, and fails unless the app's command signs in to it.
must_sign_in() {
  start_bank "$1"
  shift
  echo "$sign_in" | "$@" --home .build/home --profile .build/bank/profile.json --locale en_US --script - |
    grep 'Total balance' || fail "the app did not sign in"
}

# Root's tar would keep the files' owner, and git refuses a repository that is another user's.
tar -C "$top" --exclude=./.git --exclude=./.build --exclude=./dist -cf - . | tar -C "$copy" --no-same-owner -xf -
cd "$copy"
git init --quiet
git add --all
