import BankKernel
import CoreBackend
import Foundation

/// One export of all the customer's data. The bank decides whether it needs a one-time code.
@MainActor
struct DataExport {
  private static let notConfirmedCode: String = "export_not_confirmed"

  let backend: Backend
  let exporter: any Exporting
  /// A code confirms this export alone.
  let id: String = UUID().uuidString

  /// Its receipt is where the file went.
  var submission: Submission<String> {
    let write = Write<Nothing>(SettingsOperation.export, "PUT", ["exports", id])
    let confirmation = backend.submission(write.changing())
    return Submission(tracking: confirmation.tracking) { step in
      if case .send = step {
        let outcome = await download()
        guard Self.needsConfirmation(outcome) else { return outcome }
      }
      switch await confirmation.perform(step) {
      case .done, .doneWithoutReceipt:
        if case .abandon = step { return .failed(.cancelled) }
        return await download()
      case .needsCode(let problem): return .needsCode(problem)
      case .queued, .unknown: return .unknown
      case .failed(let error): return .failed(error)
      }
    }
  }

  private static func needsConfirmation(_ outcome: OperationOutcome<String>) -> Bool {
    guard case .failed(.refused(let refusal)) = outcome else { return false }
    return refusal.code == notConfirmedCode
  }

  private func download() async -> OperationOutcome<String> {
    do {
      return .done(try await writeFile())
    } catch {
      return .failed(error)
    }
  }

  /// The file has one record a line. Only one page is in memory at a time.
  private func writeFile() async throws(ServiceError) -> String {
    var page = try await fetchPage(after: 0)
    let file = try exporter.beginExport(named: "my-data.json")
    try file.append("{\"version\":1,\"records\":[".data)
    var separator = "\n"
    while true {
      var lines = Data()
      for record in page.records {
        guard let json = try? JSON.encode(record) else { throw .unreadableReply }
        lines += separator.data + json
        separator = ",\n"
      }
      try file.append(lines)
      guard let next = page.next else { break }
      page = try await fetchPage(after: next)
    }
    try file.append("\n]}\n".data)
    return try file.finish()
  }

  private func fetchPage(after position: Int) async throws(ServiceError) -> API.Export {
    let query = ["id": id, "after": String(position)]
    let page: API.Export = try await backend.fetch(["export"], query: query)
    // A page that does not move on would repeat for ever.
    if let next = page.next, next <= position { throw .unreadableReply }
    return page
  }
}
