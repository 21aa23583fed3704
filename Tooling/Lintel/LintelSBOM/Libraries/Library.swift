import LintelBuilds
import LintelManifest
import LintelSupport

/// Something that a program links and the repository does not hold.
struct Library {
  /// Its `bom-ref`.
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
  var needs: [String] = []
  /// Whether the team chose it, so that `approved_libraries` must have it.
  var needsApproval: Bool = false
  /// True for a system module that stands for no library of its own, but for headers of the C library or the SDK.
  var linksNothing: Bool = false
  /// What brings it into the program.
  var location: Location

  var names: [String] { [name] + aliases }

  /// Its name with its version, for a message.
  var title: String { version.map { "\(name) \($0)" } ?? name }
}

extension Library {
  init(name: String, url: PackageURL, at location: Location) {
    self.init(reference: url.description, name: name, version: url.version, url: url, location: location)
  }

  /// One that no package manager knows.
  init(generic name: String, version: String? = nil, at location: Location) {
    self.init(name: name, url: PackageURL(type: "generic", path: [name], version: version), at: location)
  }

  init(_ pin: Pin, license: LicenseExpression?) {
    let url: PackageURL
    if let address = pin.address.flatMap(RepositoryAddress.init) {
      url = PackageURL(type: "swift", path: [address.host] + address.path, version: pin.version)
    } else {
      url = PackageURL(type: pin.address == nil ? "cocoapods" : "generic", path: [pin.name], version: pin.version)
    }
    self.init(name: pin.name, url: url, at: pin.location)
    self.license = license
    needsApproval = true
  }

  init(_ package: DebianPackage, at location: Location) {
    self.init(name: package.name, url: package.url, at: location)
    aliases = [package.sourceName]
    source = package.sourceURL
    license = DebianCopyright.license(of: package)
  }
}
