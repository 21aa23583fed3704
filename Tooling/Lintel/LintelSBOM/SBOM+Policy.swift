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

  /// The violations, in order of file and line.
  package var violations: [Violation] {
    let unapproved = libraries.compactMap(approvalViolation)
    let badlyLicensed = libraries.compactMap(licenseViolation)
    return (unapproved + badlyLicensed).sorted(on: \.location)
  }

  private func approvalViolation(of library: Library) -> Violation? {
    guard library.needsApproval, let listed = manifest.approvedLibraries else { return nil }
    let approved = listed.map(\.asciiLowercased)
    let isApproved = library.names.contains { approved.contains($0.asciiLowercased) }
    guard !isApproved else { return nil }
    return Violation(
      rule: "unapproved-library",
      location: library.location,
      message: "\(library.title) is not an approved library",
      fix: "Have it reviewed and add it to approved_libraries, or stop using it.")
  }

  /// A license binds whoever ships the library, so the runtime and indirect libraries are held to the policy too.
  private func licenseViolation(of library: Library) -> Violation? {
    if library.linksNothing, library.license == nil { return nil }
    guard !manifest.licenses.allows(library.license) else { return nil }
    guard let license = library.license else {
      return Violation(
        rule: "unknown-license",
        location: library.location,
        message: "the license of \(library.title) is not known",
        fix: "Download the packages first, or look it up and add '\(library.name): LICENSE' to library_licenses.")
    }
    return Violation(
      rule: "unapproved-license",
      location: library.location,
      message: "\(library.title) is under \(license), which is not approved",
      fix: "Have it reviewed and add it to approved_licenses, or stop using the library.")
  }
}
