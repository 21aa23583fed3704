import LintelGates
import LintelManifest
import LintelSources
import LintelSupport

struct SBOMCommand: Command {
  let usage: Usage = Usage(
    name: "sbom", operands: ["MODULE"], summary: "Print a CycloneDX bill of materials for an executable.",
    details: "A package or system library that is not under approved_libraries in modules.yaml is a finding.",
    options: [
      Usage.Option(name: "--release", value: "VERSION", summary: "The version of the repository's own modules.")
    ])

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let bill = try BillOfMaterials(of: repository.manifest.requireModule(call.operands[0]), in: repository)
    try call.console.print(bill.document(version: call.value("--release"), toolVersion: Lintel.version).document())
    for library in bill.unapproved {
      call.console.log(
        "\(library.location): error: \(library.name) \(library.version) is not an approved library [unapproved-library]"
          .printable + "\n  fix: Have it reviewed and add it to approved_libraries, or stop using it.")
    }
    return bill.unapproved.isEmpty ? .success : .findings
  }
}
