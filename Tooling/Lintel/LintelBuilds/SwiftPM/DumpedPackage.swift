/// The JSON that `swift package dump-package` prints. A key is optional if some toolchain leaves it out.
struct DumpedPackage: Decodable {
  struct Product: Decodable {
    let name: String
    let targets: [String]
  }

  struct Platform: Decodable {
    let platformName: String
    let version: String?
  }

  struct Trait: Decodable {
    let name: String
  }

  struct ToolsVersion: Decodable {
    private enum CodingKeys: String, CodingKey {
      case version = "_version"
    }

    let version: String
  }

  struct PackageKind: Decodable {
    /// The absolute path of the package, as a list of one.
    let root: [String]?
  }

  /// Another package. Exactly one of the three keys is present, with a list of one.
  struct Dependency: Decodable {
    struct Local: Decodable {
      let path: String
    }

    struct Remote: Decodable {
      let identity: String
      let nameForTargetDependencyResolutionOnly: String?
    }

    let fileSystem: [Local]?
    let sourceControl: [Remote]?
    let registry: [Remote]?
  }

  let name: String
  let targets: [DumpedTarget]
  let products: [Product]
  let dependencies: [Dependency]
  let platforms: [Platform]?
  let traits: [Trait]?
  let swiftLanguageVersions: [String]?
  let toolsVersion: ToolsVersion?
  let packageKind: PackageKind?
}
