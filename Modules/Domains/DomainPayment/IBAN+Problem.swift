import Foundation
import Localization

extension IBAN {
  /// Why a typed IBAN was refused.
  public enum Problem: Explainable, Equatable {
    case strangeCharacter
    case unknownCountry
    case wrongLength(expected: Int)
    case wrongCheckDigits
  }
}

extension IBAN.Problem {
  public func explanation(_ locale: LocaleID) -> String {
    let strings = PaymentStrings(locale: locale.foundation)
    return switch self {
    case .strangeCharacter: strings.ibanProblemStrangeCharacter
    case .unknownCountry: strings.ibanProblemUnknownCountry
    case .wrongLength(let length): strings.ibanProblemWrongLength(String(length))
    case .wrongCheckDigits: strings.ibanProblemWrongCheckDigits
    }
  }
}
