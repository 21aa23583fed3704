import LintelBuilds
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
    let names = library.isApprovedByName ? library.names : []
    let accepted = (names + [library.address].compactMap { $0 }).map(\.asciiLowercased)
    // An address may be written as a whole URL.
    let approved = listed.map { (RepositoryAddress($0)?.name ?? $0).asciiLowercased }
    guard !approved.contains(where: accepted.contains) else { return nil }
    let address = library.isApprovedByName ? nil : library.address
    let origin = address.map { " from \($0)" } ?? ""
    let entry = address.map { "'\($0)'" } ?? "it"
    let misspelt = listed.first { written in names.contains(where: written.isTypo) }
    let hint = misspelt.map { " The list has '\($0)', which may be a typo." } ?? ""
    return Violation(
      rule: "unapproved-library",
      location: library.location,
      message: "\(library.title)\(origin) is not an approved library",
      fix: "Have it reviewed and add \(entry) to approved_libraries, or stop using it." + hint)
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
