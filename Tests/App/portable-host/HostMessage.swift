import Foundation
import Synchronization

/// A line of JSON from `portable-host` to the test that runs it. The test answers each with one line.
enum HostMessage: Codable {
  struct Credentials: Codable {
    let password: String
    let code: String
  }

  struct Response: Codable {
    let status: Int
    let headers: [String: String]
    let body: Data
  }

  case credentials
  case send(method: String, target: String, headers: [String: String], body: Data)
  case sha256(Data)
  case hmac(Data, key: Data)
  case seal(Data, associatedData: Data, key: Data)
  case open(Data, associatedData: Data, key: Data)
  case scrypt(Data, salt: Data, cost: Int)
  case bitsToGuess(String, ownWords: [String])
  case verifyP256(signature: Data, message: Data, x: Data, y: Data)
  /// A route was opened, and its screen is in this state.
  case opened(route: String, state: String)
  /// The app has signed out. The files are those that are left in its home.
  case signedOut(hasSecrets: Bool, files: [String])

  private static let pipe: Mutex<Void> = Mutex(())

  /// Writes the message, and waits for the answer. Nil if the test answered `null`, or has gone.
  @discardableResult
  func ask<Answer: Decodable>(for _: Answer.Type = Bool.self) -> Answer? {
    let answer: Data? = Self.pipe.withLock { _ in
      guard let line = try? JSONEncoder().encode(self) else { return nil }
      FileHandle.standardOutput.write(line + Data("\n".utf8))
      return readLine().map { Data($0.utf8) }
    }
    return answer.flatMap { try? JSONDecoder().decode(Answer.self, from: $0) }
  }
}
