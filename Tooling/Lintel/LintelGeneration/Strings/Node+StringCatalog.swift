import LintelManifest
import LintelSupport

extension Node {
  func objectMembers() throws -> [Pair] {
    guard case .map(let pairs) = value else {
      throw notCatalog("an object in braces belongs here")
    }
    return pairs
  }

  func member(_ key: String) throws -> Node {
    guard let pair = try objectMembers().first(where: { $0.key == key }) else {
      throw notCatalog("this object lacks \"\(key)\"")
    }
    return pair.value
  }

  func string() throws -> String {
    guard let spelling else { throw notCatalog("a string belongs here") }
    return spelling
  }

  func notCatalog(_ cause: String) -> Failure {
    Failure(
      "this is not a valid string catalog: \(cause)",
      remedy: "Correct it here, or restore the file from git.",
      at: location)
  }
}
