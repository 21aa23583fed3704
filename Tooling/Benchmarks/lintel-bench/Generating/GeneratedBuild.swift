import LintelSupport

/// A million lines in 1,000 targets, declared for Xcode, for Bazel and for SwiftPM.
struct GeneratedBuild {
  struct Target {
    let number: Int
    let name: String
    let dependencies: [Int]

    var folder: String { "Modules/\(name)" }
    var files: [String] { (0..<10).map { "\(name)Item\($0).swift" } }
  }

  /// Four in ten targets are libraries. Each imports up to six others.
  private let targets: [Target] = (0..<1000).map { number in
    let libraries = min(number, 400)
    let offsets = libraries == 0 ? [] : [1, 7, 31, 57, 101, 199]
    let dependencies = offsets.map { (number * 13 + $0) % libraries }.unique()
    let name = (number < 400 ? "Core" : "Feature") + String(number)
    return Target(number: number, name: name, dependencies: dependencies)
  }

  static func manifest(discovering entry: String) -> String {
    """
    version: 1
    kinds: {feature: {may_depend_on: [core]}, core: {may_depend_on: [core]}}
    discover: [{\(entry)}]
    assign: [{path: "Modules/Feature{name}", kind: feature, group: "{name}"}, {kind: core}]
    """
  }

  func write(to root: String) throws {
    var files = [
      "MODULE.bazel": "",
      "Package.swift": package,
      "App.xcodeproj/project.pbxproj": GeneratedXcodeProject(targets: targets).text,
    ]
    for target in targets {
      files[target.folder + "/BUILD"] = buildFile(of: target)
      for file in target.files {
        files["\(target.folder)/Sources/\(file)"] = SampleSource.text(
          name: Path.stem(of: file), imports: names(target.dependencies), uses: [])
      }
    }
    try createFiles(files, in: root)
  }

  private func names(_ numbers: [Int]) -> [String] {
    numbers.map { targets[$0].name }
  }

  private func buildFile(of target: Target) -> String {
    let labels = names(target.dependencies).map { "        \"//Modules/\($0)\"," }
    return """
      load("@rules_swift//swift:swift.bzl", "swift_library")

      swift_library(
          name = "\(target.name)",
          module_name = "\(target.name)",
          srcs = glob(["Sources/**/*.swift"]),
          visibility = ["//visibility:public"],
          deps = [
      \(labels.text)    ],
      )

      """
  }

  /// Each target has its own statement, because the compiler gives up on one large array.
  private var package: String {
    let statements = targets.map { target in
      let dependencies = JSON(names(target.dependencies)).inline
      return
        "targets.append(.target(name: \"\(target.name)\", dependencies: \(dependencies), path: \"\(target.folder)/Sources\"))"
    }
    return """
      // swift-tools-version: 6.0
      import PackageDescription
      var targets: [Target] = []
      \(statements.text)let package = Package(name: "App", targets: targets)

      """
  }
}
