enum SettingsProblem: Error {
  case notAPhone
  /// The new password or passcode is the current one.
  case unchanged
}
