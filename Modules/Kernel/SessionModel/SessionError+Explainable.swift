import Localization
import ServiceErrors

extension SessionError: Explainable {
  public func explanation(_ locale: LocaleID) -> String {
    let strings = SessionModelStrings(locale: locale.foundation)
    return switch self {
    case .service(let error): error.explanation(locale)
    case .wrongPasscode(let left): strings.sessionErrorWrongPasscode(String(left))
    case .mustWait(let seconds): strings.sessionErrorMustWait(String(seconds))
    case .passcodeTooShort: strings.sessionErrorPasscodeTooShort(String(Self.shortestPasscode))
    case .easyToGuess: strings.sessionErrorEasyToGuess
    case .passcodeIsPassword: strings.sessionErrorPasscodeIsPassword
    case .passwordIsPasscode: strings.sessionErrorPasswordIsPasscode
    case .tooManyPasswords: strings.sessionErrorTooManyPasswords
    case .anotherCustomer: strings.sessionErrorAnotherCustomer
    case .signIn(let problem): problem.explanation(locale)
    case .browserSignInFailed: strings.sessionErrorBrowserSignInFailed
    }
  }
}
