import BankKernel
import Foundation
import TestKit
import Testing

@testable import FeatureAuthentication

@MainActor
private final class RecordingResets: PasswordResetRepository {
  private(set) var mailedTo: [String] = []
  private(set) var resets: [PasswordReset] = []

  func mailCode(to username: String) { mailedTo.append(username) }
  func complete(_ reset: PasswordReset) { resets.append(reset) }
}

/// An outbox with one queued operation, which a refresh moves to `stateAfterRefresh`.
@MainActor
private final class OneOperation: PendingOperations {
  var stateAfterRefresh: PendingOperation.State = .done
  private var state: PendingOperation.State = .queued

  var pending: LiveQuery<[PendingOperation]> {
    LiveQuery { [self] _ in
      state = stateAfterRefresh
      return nil
    } read: { [self] in
      Cached([PendingOperation(id: "1", kind: "", label: OperationLabel(), createdAt: .distantPast, state: state)])
    }
  }

  var unfinished: LiveQuery<[PendingOperation]> { pending }

  func cancel(_ id: String) {}
  func dismiss(_ id: String) {}
  func sendNow() { state = stateAfterRefresh }
}

@MainActor
struct AuthenticationUseCaseTests {
  private let session: RecordingSession = RecordingSession()

  private func failure<Draft, Cause>(
    of execute: @MainActor (Draft) async throws(InputError) -> Void,
    _ draft: Draft
  ) async -> FieldFailure<Draft, Cause>? {
    do {
      try await execute(draft)
      return nil
    } catch {
      guard let cause = error.cause as? Cause else { return nil }
      return FieldFailure(cause, at: error.keyPath as? KeyPath<Draft, String>)
    }
  }

  @Test func aSignInNeedsBothFieldsAndARefusalBlamesNeither() async throws {
    let useCase = SignInWithPasswordUseCase(session: session)
    let incomplete = SignInDraft(username: "demo")
    let missing = FieldFailure(InputProblem.missing, at: \SignInDraft.password)
    #expect(await failure(of: useCase.execute, incomplete) == missing)

    session.failure = .anotherCustomer
    let draft = SignInDraft(username: " demo ", password: " secret ", staysSignedIn: "on")
    let refused = FieldFailure<SignInDraft, SessionError>(.anotherCustomer, at: nil)
    #expect(await failure(of: useCase.execute, draft) == refused)
    #expect(session.calls == [.signIn(username: "demo", password: " secret ", staysSignedIn: true)])
  }

  @Test func aCodeHasSixDigits() async throws {
    let useCase = VerifyCodeUseCase(session: session)
    let short = SignInDraft(code: "123")
    let notSixDigits = FieldFailure(InputProblem.notDigits(6), at: \SignInDraft.code)
    #expect(await failure(of: useCase.execute, short) == notSixDigits)
    try await useCase.execute(SignInDraft(code: "123 456"))
    #expect(session.calls == [.verify(code: "123456")])
  }

  @Test func aProblemOfTheProviderIsNotBlamedOnTheCode() async {
    let useCase = VerifyCodeUseCase(session: session)
    let draft = SignInDraft(code: "123456")
    let badToken = SessionError.signIn(.wrongNonce)
    session.failure = badToken
    let atTheForm = FieldFailure<SignInDraft, SessionError>(badToken, at: nil)
    #expect(await failure(of: useCase.execute, draft) == atTheForm)

    let refusal = Refusal(code: "wrong_code", detail: "")
    let wrongCode = SessionError.service(.refused(refusal))
    session.failure = wrongCode
    let atTheCode = FieldFailure(wrongCode, at: \SignInDraft.code)
    #expect(await failure(of: useCase.execute, draft) == atTheCode)
  }

  @Test func aNewPasscodeHasEightCharacters() async throws {
    let useCase = ChoosePasscodeUseCase(session: session)
    let short = SignInDraft(passcode: "1234567")
    let tooShort = FieldFailure(InputProblem.tooShort(8), at: \SignInDraft.passcode)
    #expect(await failure(of: useCase.execute, short) == tooShort)
    try await useCase.execute(SignInDraft(passcode: "12345678"))
    #expect(session.calls == [.choosePasscode("12345678")])
  }

  @Test func anEmptyPasscodeUsesNoAttempt() async {
    let useCase = UnlockUseCase(session: session)
    let wrong = SessionError.wrongPasscode(attemptsLeft: 9)
    session.failure = wrong
    let missing = FieldFailure(InputProblem.missing, at: \SignInDraft.passcode)
    #expect(await failure(of: useCase.execute, SignInDraft()) == missing)
    let refused = FieldFailure(wrong, at: \SignInDraft.passcode)
    #expect(await failure(of: useCase.execute, SignInDraft(passcode: "x")) == refused)
    #expect(session.calls == [.unlock(passcode: "x")])
  }

  @Test func aBrowserSignInBeginsAndFinishes() async throws {
    let begin = BeginBrowserSignInUseCase(session: session)
    let url = try await begin.execute(closingMessage: "Done")
    try await FinishBrowserSignInUseCase(session: session).execute()
    #expect(url == RecordingSession.browserURL)
    #expect(session.calls == [.beginBrowserSignIn(closingMessage: "Done"), .finishBrowserSignIn])
  }

  @Test func aResetTakesBothCodesAndALongPassword() async throws {
    let repository = RecordingResets()
    let useCase = ResetPasswordUseCase(repository: repository, session: session)
    var draft = ResetDraft(username: "demo", mailCode: "111111", code: "222222", password: "short")
    try await RequestResetCodeUseCase(repository: repository).execute(draft)
    let tooShort = FieldFailure(InputProblem.tooShort(12), at: \ResetDraft.password)
    #expect(await failure(of: useCase.execute, draft) == tooShort)

    draft.password = "a long password"
    try await useCase.execute(draft)
    let expected = PasswordReset(
      username: "demo",
      mailCode: Secret("111111"),
      code: Secret("222222"),
      password: Secret("a long password")
    )
    #expect(repository.mailedTo == ["demo"])
    #expect(repository.resets == [expected])
  }

  @Test(arguments: [(PendingOperation.State.unknown, ServiceError.offline), (.failed(.expired), .expired)])
  func anOperationThatDidNotSucceedStopsTheSignOut(state: PendingOperation.State, error: ServiceError) async {
    let outbox = OneOperation()
    outbox.stateAfterRefresh = state
    let useCase = SignOutUseCase(session: session, operations: outbox)
    await #expect(throws: error) { try await useCase.execute(.send) }
    #expect(session.calls == [])
  }

  @Test(arguments: [(SignOutUseCase.Choice.send, false), (.keep, true), (.discard, false)])
  func operationsAreKeptOnlyByChoice(choice: SignOutUseCase.Choice, areKept: Bool) async throws {
    let useCase = SignOutUseCase(session: session, operations: OneOperation())
    #expect(try await useCase.execute(choice))
    #expect(session.calls == [.signOut(keepingOperations: areKept)])
  }
}
