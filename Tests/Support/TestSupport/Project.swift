import Foundation

/// Places in the checkout that the tests were built from.
public enum Project {
  private static let environment: [String: String] = ProcessInfo.processInfo.environment

  /// Bazel starts a test in a folder that holds only its `test_data`.
  public static let root: String =
    environment["BAZEL_TEST"] == "1"
    ? FileManager.default.currentDirectoryPath
    : URL(filePath: #filePath).appending(path: "../../../..").standardized.path

  /// A program that was built with the tests. SwiftPM puts it beside them, and the Bazel export names its path.
  public static func program(_ name: String) -> String {
    let variable = "PATH_OF_" + name.replacing("-", with: "_")
    if let path = environment[variable] { return root + "/" + path }
    let bundle = Bundle.allBundles.first { $0.bundlePath.hasSuffix(".xctest") }
    let folder = bundle?.bundleURL.deletingLastPathComponent() ?? Bundle.main.bundleURL
    return folder.appending(path: name).path
  }

  public static func text(of path: String) throws -> String {
    try String(contentsOfFile: root + "/" + path, encoding: .utf8)
  }

  /// The features that modules.yaml lists, by their names, such as `Cards`.
  public static func features() throws -> [String] {
    let featurePath = /path: *"?Modules\/Features\/Feature(\w+)/
    return try text(of: "modules.yaml").matches(of: featurePath).map { String($0.1) }
  }

  /// Whether the bank still has a feature. A test that needs a second one is skipped without.
  public static func has(feature name: String) throws -> Bool {
    try features().contains(name)
  }

  /// Whether modules.yaml lists each of these languages. A test that reads one is skipped without it.
  public static func lists(languages codes: String...) throws -> Bool {
    let manifest = try text(of: "modules.yaml")
    let list = manifest.firstMatch(of: /\blanguages: *\[(.*?)\]/)?.1
    guard let list else {
      throw CocoaError(.formatting, userInfo: [NSFilePathErrorKey: "modules.yaml"])
    }
    let listed = list.split { $0 == "," || $0 == " " }.map(String.init)
    return Set(codes).isSubset(of: listed)
  }

  /// The absolute path of every Swift file of the project.
  public static func swiftFiles() throws -> [String] {
    try ["App", "Modules", "Tests", "Tooling"].flatMap { folder in
      let base = root + "/" + folder
      let paths = try FileManager.default.subpathsOfDirectory(atPath: base)
      return paths.filter { $0.hasSuffix(".swift") }.map { base + "/" + $0 }
    } + [root + "/Package.swift"]
  }
}

/// Public test values, which are not part of this repository. Tests that need them are skipped without them.
public enum Vectors {
  private static let folder: String =
    ProcessInfo.processInfo.environment["LINTEL_VECTORS"] ?? Project.root + "/../shared/vectors"

  public static var arePresent: Bool {
    FileManager.default.fileExists(atPath: folder)
  }

  /// The rows of a tab-separated file, each by column name.
  public static func rows(of name: String) throws -> [[String: String]] {
    let text = try String(contentsOfFile: folder + "/" + name, encoding: .utf8)
    let lines = text.split(separator: "\n")
    let table = lines.map { $0.components(separatedBy: "\t") }
    return table.dropFirst().map { row in
      Dictionary(uniqueKeysWithValues: zip(table[0], row))
    }
  }
}
