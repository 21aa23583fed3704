import Foundation
import TestSupport

/// A small repository and what `lintel check` must say of it. Tests/Tooling/Cases/README.md gives the format.
public struct Case: Sendable, CustomStringConvertible {
  public let description: String
  private var header: [String] = []
  private var files: [String: [String]]

  /// The clean repository that every case starts from.
  public static func base() throws -> Case { try parse("base.txt", over: [:])[0] }

  public static func all() throws -> [Case] {
    let folder = Project.root + "/Tests/Tooling/Cases"
    let names = try FileManager.default.contentsOfDirectory(atPath: folder)
    let caseFiles = names.filter { $0.hasSuffix(".txt") && $0 != "base.txt" }
    return try caseFiles.sorted().flatMap { try parse($0, over: base().files) }
  }

  public var refuses: Bool { header.contains("refuses") }

  /// The values of the header lines that start with `key: `.
  public func values(_ key: String) -> [String] {
    let prefix = key + ": "
    let lines = header.filter { $0.hasPrefix(prefix) }
    return lines.map { String($0.dropFirst(prefix.count)) }
  }

  /// The findings that the files mark, as `file:line rule`.
  public var marked: [String] {
    files.flatMap { path, lines in
      lines.enumerated().flatMap { index, line in
        Self.split(line).rules.map { "\(path):\(index + 1) \($0)" }
      }
    }
  }

  public func write(
    start: String = "",
    newline: String = "\n",
    below folder: String = ""
  ) throws -> ScratchFolder {
    let texts = files.map { path, lines in
      let unmarked = lines.map { Self.split($0).text + newline }
      return (folder + path, start + unmarked.joined())
    }
    return try ScratchFolder(files: Dictionary(uniqueKeysWithValues: texts))
  }

  private static func split(_ line: String) -> (text: String, rules: [String]) {
    let swiftMark = line.range(of: "//! ", options: .backwards)
    let yamlMark = line.range(of: "#! ", options: .backwards)
    guard let mark = swiftMark ?? yamlMark else { return (line, []) }
    var text = line[..<mark.lowerBound]
    while text.last == " " { text.removeLast() }
    let rules = line[mark.upperBound...].split(separator: " ").map(String.init)
    return (String(text), rules)
  }

  private static func parse(
    _ name: String,
    over base: [String: [String]]
  ) throws -> [Case] {
    var cases: [Case] = []
    var current: String?
    let text = try Project.text(of: "Tests/Tooling/Cases/" + name)
    for line in text.components(separatedBy: "\n").dropLast() {
      if line.hasPrefix("=== ") {
        cases.append(Case(description: String(line.dropFirst(4)), files: base))
        current = nil
      } else if line.hasPrefix("-- "), line.hasSuffix(" --") {
        let path = line.dropFirst(3).dropLast(3)
        current = String(path.drop { $0 == "+" })
        if !path.hasPrefix("+") { cases[cases.count - 1].files[String(path)] = [] }
      } else if let current {
        cases[cases.count - 1].files[current, default: []].append(line)
      } else {
        cases[cases.count - 1].header.append(line)
      }
    }
    return cases
  }
}

extension ScratchFolder {
  /// The clean repository of the cases, with these files added and this text at the end of its modules.yaml.
  public static func sample(
    _ files: [String: String] = [:],
    manifest more: String = ""
  ) throws -> ScratchFolder {
    let folder = try Case.base().write()
    for (name, text) in files { try folder.write(name, text) }
    try folder.append(more, to: "modules.yaml")
    return folder
  }

  /// A copy of a folder of Tests/Fixtures.
  public static func copy(ofFixture name: String) throws -> ScratchFolder {
    let folder = try ScratchFolder()
    let fixture = "\(Project.root)/Tests/Fixtures/\(name)/."
    try Program.run(["cp", "-R", fixture, folder.path]).checked()
    return folder
  }

  /// The small repository of one build system in Tests/Fixtures/builds, with its sources empty.
  public static func build(_ system: String) throws -> ScratchFolder {
    let folder = try copy(ofFixture: "builds/" + system)
    for file in try folder.read("sources.list").split(separator: "\n") {
      try folder.write(String(file), "")
    }
    return folder
  }

  /// Replaces text in a file, and throws if it is not there.
  public func replace(
    _ old: String,
    with new: String,
    in name: String = "modules.yaml"
  ) throws {
    let text = try read(name)
    guard text.contains(old) else {
      throw Outcome(status: 1, output: text, errors: "no '\(old)' in \(name)")
    }
    try write(name, text.replacingOccurrences(of: old, with: new))
  }
}
