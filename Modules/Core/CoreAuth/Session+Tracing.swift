import CoreDiagnostics
import SessionModel

extension Session {
  /// Runs a step of signing in or unlocking as a span.
  /// - Parameter success: The outcome if the step does not throw. It is read after the step.
  func trace<Value: Sendable>(
    _ flow: Flow,
    success: @autoclosure () -> SpanOutcome = .ok,
    _ step: @MainActor () async throws(SessionError) -> Value
  ) async throws(SessionError) -> Value {
    let result: Result<Value, SessionError> = await provider.tracer.trace(flow) { result in
      guard case .failure(let error) = result else { return success() }
      return Task.isCancelled ? .cancelled : SpanOutcome(error)
    } _: {
      do throws(SessionError) {
        return .success(try await step())
      } catch {
        return .failure(error)
      }
    }
    return try result.get()
  }
}

extension SpanOutcome {
  fileprivate init(_ error: SessionError) {
    switch error {
    case .service(let failure): self.init(failure: failure)
    case .signIn(let problem): self.init(problem)
    case .easyToGuess, .passcodeIsPassword, .passwordIsPasscode, .tooManyPasswords: self = .refused
    case .wrongPasscode, .mustWait, .passcodeTooShort, .anotherCustomer, .browserSignInFailed: self = .refused
    }
  }

  private init(_ problem: SignInProblem) {
    switch problem {
    case .service(let failure):
      self.init(failure: failure)
    case .noProvider, .discoveryOfOtherIssuer, .unexpectedReply, .unsupportedTokenType:
      self = .unreadableReply
    case .passwordNotOffered, .codeRefused, .redirectPortInUse, .refusedInBrowser:
      self = .refused
    case .missingIDToken, .malformedIDToken, .unsupportedAlgorithm, .noSigningKey,
      .wrongSignature, .wrongIssuer, .wrongAudience, .wrongNonce, .outsideValidity:
      self = .untrusted
    }
  }
}
