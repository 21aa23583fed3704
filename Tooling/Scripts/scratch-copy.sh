# For scripts that change the repository to prove something: moves into a copy that is removed on exit.
top=$(cd "$(dirname "$0")/../.." && pwd)
copy=$(mktemp -d)
bank=
trap '[ -z "$bank" ] || kill "$bank"; rm -rf "$copy"' EXIT
step() { printf '\n%s: %s\n' "${0##*/}" "$1"; }
fail() { echo "${0##*/}: $1" >&2; exit 1; }
restore() { git checkout --quiet -- . && git clean --quiet --force -d; }

# Starts PROGRAM as a sandbox in .build/bank, and sets $sign_in to the steps of a first launch.
start_bank() {
  mkdir -p .build && mkfifo .build/ready
  "$1" serve --home .build/bank >.build/ready &
  bank=$!
  read -r _ <.build/ready
  sign_in="fill username demo
fill password $(sed 's/.*"password":"\([^"]*\)".*/\1/' .build/bank/demo.json)
press sign-in
fill code $("$1" code --home .build/bank)
press verify
fill passcode correct horse
press save"
}

tar -C "$top" --exclude=./.git --exclude=./.build --exclude=./dist -cf - . | tar -C "$copy" -xf -
cd "$copy"
git init --quiet
git add --all
