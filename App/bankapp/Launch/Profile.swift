import Foundation

/// Settings for development, from `--profile`.
struct Profile: Decodable {
  /// Overrides of flags' defaults, by key.
  var flags: [String: Bool]?

  static func read(_ path: String) throws(LaunchError) -> Profile {
    let data = Data(try Streams.text(ofFile: path).utf8)
    guard let profile = try? JSONDecoder().decode(Profile.self, from: data) else {
      throw LaunchError("\(path) is not a profile. Write JSON such as {\"flags\": {\"savings\": true}}.")
    }
    return profile
  }
}
