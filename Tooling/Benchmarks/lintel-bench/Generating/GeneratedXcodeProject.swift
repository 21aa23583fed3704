import LintelSupport

/// A project.pbxproj with the ids, comments and settings that Xcode writes, so that it has the size of a real one.
struct GeneratedXcodeProject {
  typealias Target = GeneratedBuild.Target

  /// The part of an object's id that tells it from the other objects of its target.
  private enum Role: Int {
    case project = 0
    case target, group, product, sourcesPhase, frameworksPhase, configurationList
    case debug, release
    // A target has several of each of these, so an index is added.
    case buildFile = 100
    case fileReference = 200
    case linkedFramework = 300
    case dependency = 400
  }

  private typealias File = (build: String, reference: String, name: String)
  private typealias Link = (build: String, dependency: String, other: Target)

  let targets: [Target]

  var text: String {
    let mainGroup = id(.project, number: 0)
    let project = id(.project, number: 1) + " /* Project object */"
    return """
      // !$*UTF8*$!
      {
      archiveVersion = 1;
      objectVersion = 56;
      objects = {
      \(targets.flatMap(objects).text)\
      \(mainGroup) = {isa = PBXGroup; children = (\(allIDs(.group))); sourceTree = "<group>"; };
      \(project) = {isa = PBXProject; mainGroup = \(mainGroup); targets = (\(allIDs(.target))); };
      };
      rootObject = \(project);
      }

      """
  }

  private func objects(of target: Target) -> [String] {
    let files = target.files.enumerated().map { index, name in
      File(
        build: id(.buildFile, of: target, index: index),
        reference: id(.fileReference, of: target, index: index),
        name: name)
    }
    let links = target.dependencies.enumerated().map { index, number in
      Link(
        build: id(.linkedFramework, of: target, index: index),
        dependency: id(.dependency, of: target, index: index),
        other: targets[number])
    }
    let configurations = [
      configuration(.debug, named: "Debug", of: target),
      configuration(.release, named: "Release", of: target),
    ]
    return files.flatMap(fileObjects) + links.flatMap(linkObjects) + configurations
      + targetObjects(target, files: files, links: links)
  }

  private func fileObjects(_ file: File) -> [String] {
    let reference = "\(file.reference) /* \(file.name) */"
    return [
      "\(file.build) /* \(file.name) in Sources */ = {isa = PBXBuildFile; fileRef = \(reference); };",
      "\(reference) = {isa = PBXFileReference; lastKnownFileType = sourcecode.swift; path = \(file.name); sourceTree = \"<group>\"; };",
    ]
  }

  private func linkObjects(_ link: Link) -> [String] {
    let other = link.other
    return [
      "\(link.build) /* \(other.name).framework in Frameworks */ = {isa = PBXBuildFile; fileRef = \(id(.product, of: other)); };",
      "\(link.dependency) /* PBXTargetDependency */ = {isa = PBXTargetDependency; target = \(id(.target, of: other)) /* \(other.name) */; };",
    ]
  }

  private func configuration(_ role: Role, named name: String, of target: Target) -> String {
    """
    \(id(role, of: target)) /* \(name) */ = {isa = XCBuildConfiguration; buildSettings = {CODE_SIGN_STYLE = Automatic; \
    DEFINES_MODULE = YES; GENERATE_INFOPLIST_FILE = YES; PRODUCT_BUNDLE_IDENTIFIER = com.example.\(target.name); \
    PRODUCT_NAME = "$(TARGET_NAME:c99extidentifier)"; SKIP_INSTALL = YES; SWIFT_VERSION = 6.0; }; name = \(name); };
    """
  }

  private func targetObjects(_ target: Target, files: [File], links: [Link]) -> [String] {
    let own = { (role: Role) in id(role, of: target) }
    let children = list(files.map { "\($0.reference) /* \($0.name) */" })
    let sources = list(files.map { "\($0.build) /* \($0.name) in Sources */" })
    let frameworks = list(links.map(\.build))
    let dependencies = list(links.map(\.dependency))
    let phases = "(\(own(.sourcesPhase)), \(own(.frameworksPhase)), )"
    let configurations = "(\(own(.debug)), \(own(.release)), )"
    return [
      "\(own(.group)) = {isa = PBXGroup; children = \(children); path = \(target.folder)/Sources; sourceTree = \"<group>\"; };",
      "\(own(.product)) = {isa = PBXFileReference; path = \(target.name).framework; sourceTree = BUILT_PRODUCTS_DIR; };",
      "\(own(.sourcesPhase)) = {isa = PBXSourcesBuildPhase; files = \(sources); };",
      "\(own(.frameworksPhase)) = {isa = PBXFrameworksBuildPhase; files = \(frameworks); };",
      "\(own(.configurationList)) = {isa = XCConfigurationList; buildConfigurations = \(configurations); defaultConfigurationName = Release; };",
      """
      \(own(.target)) /* \(target.name) */ = {isa = PBXNativeTarget; buildConfigurationList = \(own(.configurationList)); \
      buildPhases = \(phases); dependencies = \(dependencies); name = \(target.name); \
      productReference = \(own(.product)); productType = "com.apple.product-type.framework"; };
      """,
    ]
  }

  private func list(_ members: [String]) -> String {
    "(\n" + members.map { "\t\t\t\t\($0),\n" }.joined() + "\t\t\t)"
  }

  private func allIDs(_ role: Role) -> String {
    targets.map { "\(id(role, of: $0)) /* \($0.name) */, " }.joined()
  }

  private func id(_ role: Role, of target: Target, index: Int = 0) -> String {
    id(role, number: target.number, index: index)
  }

  /// An id of 24 hexadecimal digits, as in Xcode. The high bit keeps the length fixed.
  private func id(_ role: Role, number: Int, index: Int = 0) -> String {
    let value = 1 << 44 | (role.rawValue + index) << 24 | number
    return "A1B2C3D4E5F6" + String(value, radix: 16, uppercase: true)
  }
}
