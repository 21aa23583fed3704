import LintelManifest
import LintelSBOM
import LintelSources
import LintelSupport

struct SBOMCommand: Command {
  let usage: Usage = Usage(
    name: "sbom", operands: ["MODULE"], summary: "Print a CycloneDX bill of materials for an executable.",
    details: "A library that approved_libraries or approved_licenses in modules.yaml does not allow is a finding.",
    options: [
      Usage.Option(name: "--release", value: "VERSION", summary: "The version of the repository's own modules."),
      Usage.Option(name: "--binary", value: "FILE", summary: "The program as built for Linux, to list what it links."),
    ])

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let program = try repository.manifest.requireModule(call.operands[0])
    let sbom = try SBOM(of: program, in: repository, binary: binary(call))
    try call.console.print(sbom.document(version: call.value("--release"), toolVersion: Lintel.version).document())
    for warning in sbom.warnings { call.console.log("lintel: warning: \(warning)") }
    let violations = sbom.violations
    for violation in violations {
      call.console.log(
        "\(violation.location): error: \(violation.message) [\(violation.rule)]".printable
          + "\n  fix: \(violation.fix.printable)")
    }
    return violations.isEmpty ? .success : .findings
  }

  private func binary(_ call: Invocation) throws -> String? {
    guard let given = call.value("--binary") else { return nil }
    guard let path = Files.realPath(Path.join(call.console.workingDirectory, given)), Files.kind(at: path) == .file
    else {
      throw Failure("--binary '\(given)' is not a file", remedy: "Build the program, and give its path.")
    }
    return path
  }
}
