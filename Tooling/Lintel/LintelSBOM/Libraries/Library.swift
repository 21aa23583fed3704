import LintelManifest
import LintelSupport

/// A library that a program links, and whose source is outside the repository.
struct Library {
  /// The `bom-ref` by which the SBOM refers to it.
  var reference: String
  var name: String
  /// The further names that modules.yaml may know it by.
  var aliases: [String] = []
  var version: String?
  var url: PackageURL
  /// For a Debian package, the source package that advisories name.
  var source: PackageURL?
  var license: LicenseExpression?
  /// The references of the libraries that it links in turn.
  var dependencies: [String] = []
  /// Whether the team chose it, so that `approved_libraries` must have it.
  var needsApproval: Bool = false
  /// Where its code comes from, such as `github.com/apple/swift-log`. It approves the library from there alone.
  var address: String?
  /// False for a package or a pod that is taken from an address. That may be a fork, which its original's name must not approve.
  var isApprovedByName: Bool = true
  /// Further facts for the SBOM, such as its commit.
  var properties: [String: String] = [:]
  /// True for a system module that only exposes headers of the C library or the SDK.
  var linksNothing: Bool = false
  /// The declaration that brings it into the program.
  var location: Location

  var names: [String] { [name] + aliases }

  /// Its name with its version, for a message.
  var title: String { version.map { "\(name) \($0)" } ?? name }
}

extension Library {
  init(name: String, url: PackageURL, at location: Location) {
    self.init(
      reference: url.description,
      name: name,
      version: url.version,
      url: url,
      location: location)
  }

  /// A library that no package manager knows.
  init(generic name: String, version: String? = nil, at location: Location) {
    let url = PackageURL(type: "generic", path: [name], version: version)
    self.init(name: name, url: url, at: location)
  }

  init(_ package: DebianPackage, at location: Location) {
    self.init(name: package.name, url: package.url, at: location)
    aliases = [package.sourceName]
    source = package.sourceURL
    license = DebianCopyright.license(of: package)
  }
}
