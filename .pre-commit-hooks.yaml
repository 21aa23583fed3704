- id: lintel
  name: lintel check
  description: Checks the architecture against modules.yaml. Needs lintel on the PATH.
  entry: lintel check
  language: system
  pass_filenames: false
  always_run: true
