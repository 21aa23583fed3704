import CoreHTTP
import Foundation
import Primitives

/// The ways in which a bank and a device can learn that a form is out of date.
public enum ConflictSetting: CaseIterable, Sendable {
  /// The bank answers 412.
  case versions
  /// A push has brought the other device's change before the form is sent.
  case versionsAndPush
  /// An `OrdinaryBank` answers 412.
  case replay
  /// The bank sends no versions.
  case noVersions
}

extension Phone {
  /// A signed-in phone at a bank of this setting.
  public static func signedIn(with setting: ConflictSetting) async throws -> Phone {
    let phone = try Phone()
    if setting == .replay { phone.useOrdinaryBank() }
    if setting == .noVersions {
      phone.launch { request, forward in
        var response = try await forward(request)
        response.body = response.body.text.replacing(/"(etag|limitsEtag|nicknameEtag)":/, with: #""other":"#).data
        return response
      }
    }
    try await phone.signIn()
    return phone
  }
}
