# For scripts that need a sandbox. It also sets $bank to the process, which the caller must end.
# Starts PROGRAM as a sandbox in .build/bank, and sets $sign_in to the steps of a first launch.
start_bank() {
  mkdir -p .build && mkfifo .build/ready
  "$1" serve --home .build/bank >.build/ready &
  bank=$!
  read -r _ <.build/ready
  sign_in=$(sign_in_steps "$1" .build/bank)
}

# Prints the steps of a first launch, for the sandbox PROGRAM and its HOME.
sign_in_steps() {
  cat <<STEPS
fill username demo
fill password $(sed 's/.*"password":"\([^"]*\)".*/\1/' "$2/demo.json")
press sign-in
fill code $("$1" code --home "$2")
press verify
fill passcode correct horse
press save
STEPS
}
