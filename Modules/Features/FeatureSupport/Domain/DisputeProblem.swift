enum DisputeProblem: Error, Equatable {
  case notDisputable
  case alreadyDisputed
}
