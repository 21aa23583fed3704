# For scripts that need a sandbox. It also sets $bank to the process, which the caller must end.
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
