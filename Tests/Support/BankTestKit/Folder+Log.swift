import CoreStorage
import Primitives

extension Folder {
  /// The last error that the app's log in this folder has for each event.
  public func loggedFailures() throws -> [String: String] {
    var failures: [String: String] = [:]
    for line in try read("app.log")?.text.split(separator: "\n") ?? [] {
      let fields = try JSON.decode([String: String].self, from: String(line).data)
      if let event = fields["event"], let error = fields["error"] {
        failures[event] = error
      }
    }
    return failures
  }
}
