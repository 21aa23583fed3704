import CoreStorage
import Foundation
import SandboxBank

extension Bank {
  static let fileName: String = "bank.db"

  static func open(in home: Folder, setup: Setup = Setup()) throws -> Bank {
    var setup = setup
    setup.timeZone = .current
    do {
      return try Bank(path: home[fileName], setup: setup)
    } catch let error as DatabaseError {
      throw BackOfficeError(
        "cannot open \(home[fileName]): \(error). Fix that, or use another --home.")
    }
  }
}
