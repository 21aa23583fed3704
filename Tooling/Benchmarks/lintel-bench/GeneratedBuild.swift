import LintelSupport

/// A million lines in 1,000 targets, declared for Xcode, for Bazel and for SwiftPM.
struct GeneratedBuild {
  private struct Target {
    let number: Int
    let name: String
    let dependencies: [Int]

    var folder: String { "Modules/\(name)" }
    var files: [String] { (0..<10).map { "\(name)Item\($0).swift" } }
  }

  /// Four in ten targets are libraries. Each imports up to six others.
  private let targets: [Target] = (0..<1000).map { number in
    let libraries = min(number, 400)
    let dependencies = libraries == 0 ? [] : [1, 7, 31, 57, 101, 199].map { (number * 13 + $0) % libraries }.unique()
    return Target(
      number: number, name: (number < 400 ? "Core" : "Feature") + String(number), dependencies: dependencies)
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
    var files = ["MODULE.bazel": "", "Package.swift": package, "App.xcodeproj/project.pbxproj": project]
    for target in targets {
      files[target.folder + "/BUILD"] = buildFile(of: target)
      for file in target.files {
        files["\(target.folder)/Sources/\(file)"] = SampleSource.text(
          name: Path.stem(of: file), imports: names(target.dependencies), uses: [])
      }
    }
    try writeFiles(files, in: root)
  }

  private func names(_ numbers: [Int]) -> [String] { numbers.map { targets[$0].name } }

  private func buildFile(of target: Target) -> String {
    """
    load("@rules_swift//swift:swift.bzl", "swift_library")

    swift_library(
        name = "\(target.name)",
        module_name = "\(target.name)",
        srcs = glob(["Sources/**/*.swift"]),
        visibility = ["//visibility:public"],
        deps = [
    \(names(target.dependencies).map { "        \"//Modules/\($0)\"," }.text)    ],
    )

    """
  }

  /// One statement a target, since the compiler gives up on one large array.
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

  /// With the ids, comments and settings that Xcode writes, so that it has the size of a real project.
  private var project: String {
    let all = { (kind: Int) in targets.map { "\(id(kind, $0.number)) /* \($0.name) */, " }.joined() }
    return """
      // !$*UTF8*$!
      {
      archiveVersion = 1;
      objectVersion = 56;
      objects = {
      \(targets.flatMap(objects).text)\(id(0, 0)) = {isa = PBXGroup; children = (\(all(2))); sourceTree = "<group>"; };
      \(id(0, 1)) /* Project object */ = {isa = PBXProject; mainGroup = \(id(0, 0)); targets = (\(all(1))); };
      };
      rootObject = \(id(0, 1)) /* Project object */;
      }

      """
  }

  private func objects(of target: Target) -> [String] {
    let own = { (kind: Int) in id(kind, target.number) }
    let files = target.files.enumerated().map { (build: own(100 + $0), reference: own(200 + $0), name: $1) }
    let links = target.dependencies.enumerated().map {
      (build: own(300 + $0), dependency: own(400 + $0), other: targets[$1])
    }
    let list = { (members: [String]) in "(\n" + members.map { "\t\t\t\t\($0),\n" }.joined() + "\t\t\t)" }
    let ofFiles = files.flatMap { file in
      [
        "\(file.build) /* \(file.name) in Sources */ = {isa = PBXBuildFile; fileRef = \(file.reference) /* \(file.name) */; };",
        "\(file.reference) /* \(file.name) */ = {isa = PBXFileReference; lastKnownFileType = sourcecode.swift; path = \(file.name); sourceTree = \"<group>\"; };",
      ]
    }
    let ofLinks = links.flatMap { link in
      [
        "\(link.build) /* \(link.other.name).framework in Frameworks */ = {isa = PBXBuildFile; fileRef = \(id(3, link.other.number)); };",
        "\(link.dependency) /* PBXTargetDependency */ = {isa = PBXTargetDependency; target = \(id(1, link.other.number)) /* \(link.other.name) */; };",
      ]
    }
    let configurations = [(7, "Debug"), (8, "Release")].map { kind, name in
      """
      \(own(kind)) /* \(name) */ = {isa = XCBuildConfiguration; buildSettings = {CODE_SIGN_STYLE = Automatic; \
      DEFINES_MODULE = YES; GENERATE_INFOPLIST_FILE = YES; PRODUCT_BUNDLE_IDENTIFIER = com.example.\(target.name); \
      PRODUCT_NAME = "$(TARGET_NAME:c99extidentifier)"; SKIP_INSTALL = YES; SWIFT_VERSION = 6.0; }; name = \(name); };
      """
    }
    return ofFiles + ofLinks + configurations + [
      "\(own(2)) = {isa = PBXGroup; children = \(list(files.map { "\($0.reference) /* \($0.name) */" })); path = \(target.folder)/Sources; sourceTree = \"<group>\"; };",
      "\(own(3)) = {isa = PBXFileReference; path = \(target.name).framework; sourceTree = BUILT_PRODUCTS_DIR; };",
      "\(own(4)) = {isa = PBXSourcesBuildPhase; files = \(list(files.map { "\($0.build) /* \($0.name) in Sources */" })); };",
      "\(own(5)) = {isa = PBXFrameworksBuildPhase; files = \(list(links.map(\.build))); };",
      "\(own(6)) = {isa = XCConfigurationList; buildConfigurations = (\(own(7)), \(own(8)), ); defaultConfigurationName = Release; };",
      """
      \(own(1)) /* \(target.name) */ = {isa = PBXNativeTarget; buildConfigurationList = \(own(6)); \
      buildPhases = (\(own(4)), \(own(5)), ); dependencies = \(list(links.map(\.dependency))); name = \(target.name); \
      productReference = \(own(3)); productType = "com.apple.product-type.framework"; };
      """,
    ]
  }

  private func id(_ kind: Int, _ number: Int) -> String {
    "A1B2C3D4E5F6" + String(1 << 44 | kind << 24 | number, radix: 16, uppercase: true)
  }
}

func writeFiles(_ files: [String: String], in root: String) throws {
  for (path, text) in files {
    try Files.createFolders(Path.parent(of: Path.join(root, path)))
    try Files.create(Path.join(root, path), bytes: Array(text.utf8))
  }
}
