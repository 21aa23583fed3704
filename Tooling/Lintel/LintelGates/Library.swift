import LintelBuilds
import LintelManifest
import LintelSupport

/// Something that a program links and the repository does not hold.
package struct Library {
  package let name: String
  package let version: String
  /// Its package URL.
  let reference: String
  package let location: Location

  /// Asks pkg-config, and else dpkg, for what is installed. A module that names neither is part of the C library.
  init(system module: Module) throws {
    let packaging = module.packaging
    let debian = packaging?.apt.first
    name = packaging?.pkgConfig ?? debian ?? module.name
    location = module.location
    let ask = { (command: [String]) in
      (try? Subprocess.run(command)).flatMap { $0.status == 0 && !$0.text.trimmed.isEmpty ? $0.text.trimmed : nil }
    }
    let upstream = packaging?.pkgConfig.flatMap { ask(["pkg-config", "--modversion", "--", $0]) }
    let patched = debian.flatMap { ask(["dpkg-query", "--show", "--showformat=${Version}\\n", "--", $0])?.lines.first }
    let own = packaging?.pkgConfig == nil && debian == nil ? ask(["getconf", "GNU_LIBC_VERSION"]) ?? "system" : nil
    guard let version = upstream ?? patched ?? own else {
      throw Failure(
        "cannot find the version of \(name)", remedy: "Install it, or correct pkg_config or apt of \(module.name).",
        at: location)
    }
    self.version = version
    if let debian, let patched {
      reference = "pkg:deb/debian/\(debian.urlEncoded)@\(patched.urlEncoded)"
    } else {
      reference = "pkg:generic/\(name.urlEncoded)@\(version.urlEncoded)"
    }
  }

  init(_ pin: Pin) {
    name = pin.name
    version = pin.version
    location = pin.location
    guard let address = pin.address else {
      reference = "pkg:cocoapods/\(name.urlEncoded)@\(version.urlEncoded)"
      return
    }
    // An address may hold a user and a password, which must not be published.
    let place = (address.split(separator: "://").last?.split(separator: "@").last ?? "").split {
      $0 == "/" || $0 == ":"
    }
    let parts = place.map { String($0.hasSuffix(".git") ? $0.dropLast(4) : $0).urlEncoded }
    reference =
      (parts.count > 1 ? "pkg:swift/" + parts.joined(separator: "/") : "pkg:generic/" + name.urlEncoded) + "@"
      + version.urlEncoded
  }
}

extension String {
  fileprivate var urlEncoded: String {
    utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      return byte < 0x80 && (character.isLetter || character.isNumber || ".-_~".contains(character))
        ? String(character) : "%" + String(Int(byte) | 0x100, radix: 16, uppercase: true).dropFirst()
    }.joined()
  }
}
