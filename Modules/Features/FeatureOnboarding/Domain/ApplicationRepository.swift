import BankKernel

@MainActor
protocol ApplicationRepository: Sendable {
  /// Whether this device has begun an application. Only its random id is stored, since there is no passcode yet that
  /// could protect more.
  var hasBegun: Bool { get }
  func send(_ answer: Answer, password: Secret) async throws(ServiceError) -> Application
  /// Removes the application's id from this device.
  func forget() throws(ServiceError)
}
