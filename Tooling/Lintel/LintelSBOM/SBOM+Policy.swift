import LintelManifest
import LintelSupport

extension SBOM {
  /// A library that modules.yaml does not allow.
  package struct Violation {
    package let rule: String
    package let location: Location
    package let message: String
    package let fix: String
  }

  /// In order of file and line.
  package var violations: [Violation] {
    (libraries.compactMap(approvalViolation) + libraries.compactMap(licenseViolation)).sorted(on: \.location)
  }

  private func approvalViolation(of library: Library) -> Violation? {
    guard library.needsApproval, let approved = manifest.approvedLibraries?.map(\.asciiLowercased),
      !library.names.map(\.asciiLowercased).contains(where: approved.contains)
    else { return nil }
    return Violation(
      rule: "unapproved-library", location: library.location, message: "\(library.title) is not an approved library",
      fix: "Have it reviewed and add it to approved_libraries, or stop using it.")
  }

  /// A license binds whoever ships the library, so the runtime and indirect libraries are held to the policy too.
  private func licenseViolation(of library: Library) -> Violation? {
    if library.linksNothing, library.license == nil { return nil }
    guard !manifest.licenses.allows(library.license) else { return nil }
    guard let license = library.license else {
      return Violation(
        rule: "unknown-license", location: library.location, message: "the license of \(library.title) is not known",
        fix: "Download the packages first, or look it up and add '\(library.name): LICENSE' to library_licenses.")
    }
    return Violation(
      rule: "unapproved-license", location: library.location,
      message: "\(library.title) is under \(license), which is not approved",
      fix: "Have it reviewed and add it to approved_licenses, or stop using the library.")
  }
}
