import CoreCommandLine
import CoreStorage
import Foundation
import Primitives
import Synchronization

/// The last customer to have registered, and the key of their authenticator.
struct Newcomer: Document {
  static let onlyID: String = "newcomer"
  static let collection: DocumentCollection<Self> = .hidden("newcomer", isShared: true)

  var id: String = Self.onlyID
  let username: String
  let secret: String
}

/// Keeps the latest codes in a file beside demo.json, from which `bankapp --demo` shows them.
final class DemoInbox: Sendable {
  private struct Contents: Encodable {
    let version: Int = 1
    /// Newest first.
    let mail: [Mail]
    let newcomer: Newcomer?
  }

  private static let fileName: String = "demo-inbox.json"
  private static let latestCodes: String = """
    SELECT body FROM documents
    WHERE owner = '' AND shelf = ? AND json_extract(body, '$.code') != '' ORDER BY seq DESC LIMIT 3
    """

  private let bank: Bank
  private let home: Folder
  private let written: Mutex<Data?> = Mutex(nil)

  init(of bank: Bank, in home: Folder) {
    self.bank = bank
    self.home = home
  }

  /// A failure is reported and stops nothing, since `bank-sandbox mail` has the same codes.
  func update() {
    do {
      try written.withLock { written in
        let contents = try JSON.encode(read())
        guard contents != written else { return }
        try home.write(contents, to: Self.fileName)
        written = contents
      }
    } catch {
      Streams.complain("cannot write \(home[Self.fileName]): \(error).", as: "bank-sandbox")
    }
  }

  private func read() throws -> Contents {
    try bank.withStore { store in
      let mail = try store.database.rows(Self.latestCodes, Mail.collection.name) {
        try JSON.decode(Mail.self, from: $0.data(0))
      }
      return Contents(mail: mail, newcomer: try store.all(Newcomer.collection).first)
    }
  }
}
