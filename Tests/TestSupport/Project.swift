import Foundation

/// Places in the checkout that the tests were built from.
public enum Project {
  public static let root: String = URL(filePath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
    .deletingLastPathComponent().path

  /// A program that was built beside the tests.
  public static func program(_ name: String) -> String {
    let bundle = Bundle.allBundles.first { $0.bundlePath.hasSuffix(".xctest") }
    return (bundle?.bundleURL.deletingLastPathComponent() ?? Bundle.main.bundleURL).appending(path: name).path
  }

  public static func text(of path: String) throws -> String {
    try String(contentsOfFile: root + "/" + path, encoding: .utf8)
  }

  /// Whether the bank still has a feature, by its name, such as `Cards`. A test that needs a second one is skipped without.
  public static func has(feature name: String) -> Bool {
    FileManager.default.fileExists(atPath: root + "/Modules/Features/Feature" + name)
  }

  /// Whether modules.yaml lists each of these languages. A test that reads one is skipped without it.
  public static func lists(languages codes: String...) throws -> Bool {
    let list = try text(of: "modules.yaml").firstMatch(of: /\blanguages: *\[(.*?)\]/)?.1
    guard let list else { throw CocoaError(.formatting, userInfo: [NSFilePathErrorKey: "modules.yaml"]) }
    return Set(codes).isSubset(of: list.split { $0 == "," || $0 == " " }.map(String.init))
  }

  /// The absolute path of every Swift file of the project.
  public static func swiftFiles() throws -> [String] {
    try ["App", "Modules", "Tests", "Tooling"].flatMap { folder in
      try FileManager.default.subpathsOfDirectory(atPath: root + "/" + folder).filter { $0.hasSuffix(".swift") }
        .map { "\(root)/\(folder)/\($0)" }
    } + [root + "/Package.swift"]
  }
}

/// Public test values, which are not part of this repository. Tests that need them are skipped without them.
public enum Vectors {
  private static let folder: String =
    ProcessInfo.processInfo.environment["LINTEL_VECTORS"] ?? Project.root + "/../shared/vectors"

  public static var arePresent: Bool { FileManager.default.fileExists(atPath: folder) }

  /// The rows of a tab-separated file, each by column name.
  public static func rows(of name: String) throws -> [[String: String]] {
    let lines = try String(contentsOfFile: folder + "/" + name, encoding: .utf8).split(separator: "\n")
    let table = lines.map { $0.components(separatedBy: "\t") }
    return table.dropFirst().map { Dictionary(uniqueKeysWithValues: zip(table[0], $0)) }
  }
}
