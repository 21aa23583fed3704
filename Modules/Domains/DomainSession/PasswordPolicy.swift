public enum PasswordPolicy {
  /// In characters.
  public static let shortest: Int = 12
}
