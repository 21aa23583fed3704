enum StatementProblem: Error {
  case endsBeforeItStarts
}
