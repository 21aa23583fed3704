extension SystemInterface {
  static let commonNames: String = "init"
}
