import LintelTestKit
import TestSupport
import Testing

/// What the SBOM says about libraries that are not from the usual place, and what approves them.
struct LibrarySourceTests {
  private struct Bill: Decodable {
    struct Component: Decodable {
      let purl: String?
      let properties: [[String: String]]?
    }

    struct Edges: Decodable {
      let ref: String
      let dependsOn: [String]
    }

    let components: [Component]
    let dependencies: [Edges]
  }

  /// An app in the folder `repo`, so that there is room beside it.
  private func app(_ files: [String: String]) throws -> ScratchFolder {
    let folder = try ScratchFolder(files: ["repo/App/Main.swift": "import UIKit"])
    for (name, text) in files { try folder.write("repo/" + name, text) }
    return folder
  }

  private func sbom(in folder: ScratchFolder, policy: String = "") throws -> Outcome {
    let modules = "modules: {App: {kind: app, type: executable, path: App}}"
    try folder.write("repo/modules.yaml", "version: 1\nkinds: {app: {}}\n\(modules)\n\(policy)")
    return folder.lintel(["sbom", "App"], in: "repo")
  }

  private func purls(in folder: ScratchFolder, policy: String = "") throws -> [String] {
    try sbom(in: folder, policy: policy).checked().decoded(as: Bill.self).components.compactMap(\.purl)
  }

  private static func external(_ options: String) -> String {
    "EXTERNAL SOURCES: {Spoon: {\(options)}}"
  }

  private static let fork: String = "':git': 'https://me@git.example/bank/spoon.git'"
  private static let forkURL: String = "cocoapods/Spoon@5.4?vcs_url=git%2Bhttps:%2F%2Fgit.example%2Fbank%2Fspoon"
  private static let pods: [(lock: String, purl: String, approval: String)] = [
    ("SPEC REPOS: {trunk: [Spoon]}", "cocoapods/Spoon@5.4", "Spoon"),
    ("SPEC REPOS: {'https://github.com/CocoaPods/Specs.git': [Spoon]}", "cocoapods/Spoon@5.4", "Spoon"),
    ("SPEC REPOS: {'https://cdn.cocoapods.org/': [Spoon]}", "cocoapods/Spoon@5.4", "Spoon"),
    (
      "SPEC REPOS: {'git@git.example:specs.git': [Spoon]}",
      "cocoapods/Spoon@5.4?repository_url=ssh:%2F%2Fgit.example%2Fspecs", "Spoon"
    ),
    (
      external(fork + ", ':branch': patched") + "\nCHECKOUT OPTIONS: {Spoon: {\(fork), ':commit': 5d1c0ffee}}",
      forkURL + "%405d1c0ffee", "git.example/bank/spoon"
    ),
    (external(fork + ", ':tag': v5"), forkURL + "%40v5", "https://git.example/bank/Spoon.git"),
    (
      external("':http': 'https://files.example/s.zip?key=hidden'"),
      "cocoapods/Spoon@5.4?download_url=https:%2F%2Ffiles.example%2Fs.zip", "files.example/s.zip"
    ),
    (
      external("':podspec': 'https://files.example/S.podspec'"),
      "cocoapods/Spoon@5.4?repository_url=https:%2F%2Ffiles.example%2FS.podspec", "files.example/S.podspec"
    ),
    (external("':podspec': Specs/Spoon.podspec"), "generic/Spoon@5.4", "Spoon"),
    (external("':git': /Users/me/spoon"), "generic/Spoon@5.4", "Spoon"),
    (external("':path': ../sdks/Spoon"), "generic/Spoon@5.4", "Spoon"),
    (external("':path': /opt/sdks/Spoon.podspec"), "generic/Spoon@5.4", "Spoon"),
    (external("':path': node_modules/spoon"), "generic/Spoon@5.4", "Spoon"),
  ]

  @Test(arguments: pods)
  func aPodIsListedWithItsSource(lock: String, purl: String, approval: String) throws {
    let folder = try app(["Podfile.lock": "PODS: [Spoon (5.4)]\n" + lock])
    #expect(try purls(in: folder, policy: "approved_libraries: ['\(approval)']") == ["pkg:" + purl])
    #expect(try sbom(in: folder, policy: "approved_libraries: []").status == 1)
    let byName = try sbom(in: folder, policy: "approved_libraries: [Spoon]")
    #expect(byName.status == (approval == "Spoon" ? 0 : 1))
  }

  @Test func aForkIsRefusedWithTheAddressToApprove() throws {
    let folder = try app(["Podfile.lock": "PODS: [Spoon (5.4)]\n" + Self.external(Self.fork + ", ':commit': abc1")])
    let run = try sbom(in: folder, policy: "approved_libraries: [Spoon]")
    #expect(run.errors.contains("add 'git.example/bank/spoon' to approved_libraries"))
    let properties = try run.decoded(as: Bill.self).components[0].properties
    #expect(properties == [["name": "lintel:commit", "value": "abc1"]])
  }

  @Test func aPodFromAFolderOfTheRepositoryIsALibraryOnlyIfItIsNotChecked() throws {
    let folder = try app([
      "Podfile.lock": "PODS: [Spoon (5.4)]\n" + Self.external("':path': ./Local/Spoon/"),
      "Local/Spoon/A.swift": "",
      "Local/Spoon/LICENSE":
        "Permission is hereby granted, free of charge, to any person obtaining a copy to sublicense, and/or sell",
    ])
    #expect(try purls(in: folder) == [])
    #expect(try purls(in: folder, policy: "exclude: [Local]\napproved_licenses: [MIT]") == ["pkg:generic/Spoon@5.4"])
  }

  @Test func aPodFromOutsideNeedsALockFile() throws {
    let run = try sbom(in: app(["Podfile": "pod 'Spoon', :path => '../Spoon'"]))
    #expect(run.status == 2)
    #expect(run.errors.contains("Podfile names Spoon, and has no lock file"))
  }

  @Test func subspecsAreOnePodThatNeedsOtherPods() throws {
    let lock =
      "PODS:\n- Spoon/Core (5.4):\n  - Fork/Tines (~> 1)\n- Spoon/UI (5.4):\n  - Spoon/Core\n- Fork/Tines (1.1)"
    let run = try sbom(in: app(["Podfile.lock": lock]), policy: "approved_libraries: [Spoon, Frok]")
    #expect(run.errors.contains("Fork 1.1 is not an approved library"))
    #expect(run.errors.contains("'Frok', which may be a typo"))
    let bill = try run.decoded(as: Bill.self)
    #expect(bill.components[0].properties == [["name": "lintel:subspecs", "value": "Spoon/Core, Spoon/UI"]])
    let edges = bill.dependencies.first { $0.ref == "pkg:cocoapods/Spoon@5.4" }
    #expect(edges?.dependsOn == ["pkg:cocoapods/Fork@1.1"])
  }

  private static let pathPackages: [(file: String, text: String)] = [
    (
      "Package.swift", "import PackageDescription\n[.package(path: \"App\"), .package(name: \"S\", path: \"../Spoon\")]"
    ),
    ("Project.swift", "import ProjectDescription\n[.local(path: \"//App\"), .local(path: \"../Spoon\")]"),
    ("project.yml", "name: A\npackages: {Own: {path: App}, S: {path: ../Spoon}}"),
    ("A.xcodeproj/project.xcproj", #"{"packages": [{"kind": "local", "path": "../Spoon"}]}"#),
    (
      "A.xcodeproj/project.pbxproj",
      "{ objects = { L = {isa = XCLocalSwiftPackageReference; relativePath = ../Spoon; }; }; }"
    ),
  ]

  @Test(arguments: pathPackages)
  func aPackageFromAFolderOutsideIsListed(file: String, text: String) throws {
    let folder = try app([file: text])
    #expect(try purls(in: folder, policy: "approved_libraries: [spoon]") == ["pkg:generic/spoon"])
    #expect(try sbom(in: folder, policy: "approved_libraries: []").status == 1)
  }

  private static func project(holding child: String) -> String {
    """
    { rootObject = P; objects = { P = {isa = PBXProject; mainGroup = G; }; G = {isa = PBXGroup; children = (U); };
    U = {isa = PBXGroup; path = ..; children = (F); }; F = {\(child)}; }; }
    """
  }

  private static let folderPackages: [(file: String, text: String)] = [
    ("A.xcodeproj/project.pbxproj", project(holding: "isa = PBXFileReference; path = Kits/Spoon;")),
    ("A.xcodeproj/project.pbxproj", project(holding: "isa = PBXFileSystemSynchronizedRootGroup; path = Kits;")),
    (
      "A.xcodeproj/project.pbxproj",
      project(holding: "isa = PBXFileReference; lastKnownFileType = wrapper; path = Absent/Spoon;")
    ),
    (
      "A.xcodeproj/project.xcproj",
      #"{"files": [{"path": "App"}, {"kind": "group", "path": "../Kits", "children": [{"path": "Spoon"}]}]}"#
    ),
    ("A.xcodeproj/project.xcproj", #"{"files": [{"kind": "folder", "path": "../Kits"}]}"#),
    ("A.xcworkspace/contents.xcworkspacedata", #"<Workspace><FileRef location="group:../Kits/Spoon"/></Workspace>"#),
  ]

  @Test(arguments: folderPackages)
  func aPackageThatXcodeHoldsAsAFolderIsListed(file: String, text: String) throws {
    let folder = try app([file: text, "../Kits/Spoon/Package.swift": "", "../Kits/Art/logo.png": ""])
    #expect(try purls(in: folder) == ["pkg:generic/spoon"])
  }

  #if os(Linux)
    @Test func anAppForApplesSystemsLinksNothingOfThisMachine() throws {
      let folder = try app([
        "App/Store.swift": "import CSQLite",
        "CSQLite/module.modulemap": #"module CSQLite { link "sqlite3" }"#,
        "modules.yaml": """
        version: 1
        kinds: {a: {may_depend_on: [a]}}
        modules: {App: {kind: a, type: executable, path: App}, CSQLite: {kind: a, type: system, path: CSQLite}}
        """,
      ])
      let bill = try folder.lintel(["sbom", "App"], in: "repo").checked().decoded(as: Bill.self)
      #expect(bill.components.map(\.purl) == ["pkg:generic/CSQLite"])
    }
  #endif

  @Test func anAddressApprovesAPackageAndNotItsFork() throws {
    let pin = #"{"identity": "spoon", "location": "https://git.example/a/spoon.git", "state": {"version": "1.0"}}"#
    let mirror = #"{"original": "https://git.example/a/spoon.git", "mirror": "https://cache.example/spoon"}"#
    let folder = try app([
      "Package.resolved": #"{"pins": [\#(pin)]}"#,
      ".swiftpm/configuration/mirrors.json": #"{"object": [\#(mirror)], "version": 1}"#,
    ])
    let policy = "approved_libraries: [git.example/a/spoon]"
    let purl = "pkg:swift/git.example/a/spoon@1.0?repository_url=https:%2F%2Fcache.example%2Fspoon"
    #expect(try purls(in: folder, policy: policy) == [purl])
    try folder.write("repo/Cartfile.resolved", #"git "https://git.example/fork/spoon.git" "1.0""#)
    #expect(try sbom(in: folder, policy: policy).errors.hasPrefix("Cartfile.resolved:1:1: error: spoon 1.0 from"))
    let byName = try sbom(in: folder, policy: "approved_libraries: [spoon]")
    #expect(byName.errors.contains("add 'git.example/a/spoon' to approved_libraries"))
    #expect(byName.errors.contains("add 'git.example/fork/spoon' to approved_libraries"))
  }
}
