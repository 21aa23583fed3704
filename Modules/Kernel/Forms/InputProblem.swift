import Localization

public enum InputProblem: Explainable, Equatable {
  case missing
  case notChosen
  case tooShort(Int)
  case tooLong(Int)
  case notADay
  case notDigits(Int)
  case notAnEmail

  public func explanation(_ locale: LocaleID) -> String {
    let strings = FormsStrings(locale: locale.foundation)
    return switch self {
    case .missing: strings.inputProblemMissing
    case .notChosen: strings.inputProblemNotChosen
    case .tooShort(let minimum): strings.inputProblemTooShort(String(minimum))
    case .tooLong(let limit): strings.inputProblemTooLong(String(limit))
    case .notADay: strings.inputProblemNotADay
    case .notDigits(let count): strings.inputProblemNotDigits(String(count))
    case .notAnEmail: strings.inputProblemNotAnEmail
    }
  }
}
