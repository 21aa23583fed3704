import DomainSession
import Foundation
import SharedKernel

struct ApplicationDraft: SelfRedacting {
  var username: String = ""
  var email: String = ""
  var password: String = ""
  var code: String = ""
  var name: String = ""
  var birthDate: String = ""
  var country: String = ""
  var document: String = ""
}

enum OnboardingProblem: Error {
  case notAUsername, notACountry, notBornYet
}

/// Checks what the application's step asks for, and sends it.
@MainActor
struct AdvanceApplicationUseCase {
  let repository: any ApplicationRepository

  func execute(_ draft: ApplicationDraft, at application: Application?, resending: Bool, _ context: InputContext)
    async throws(InputError) -> Application
  {
    let answer = resending ? .newMail : try answer(draft, at: application, context)
    let password =
      application == nil && !repository.hasBegun
      ? try Input.secret(draft.password, atLeast: PasswordPolicy.shortest, at: "password")
      : try Input.knownSecret(draft.password, at: "password")
    return try await asking { () throws(ServiceError) in try await repository.send(answer, password: password) }
  }

  private func answer(_ draft: ApplicationDraft, at application: Application?, _ context: InputContext)
    throws(InputError) -> Answer
  {
    guard let application else {
      if repository.hasBegun { return .status }
      let username = draft.username.normalizedForInput.lowercased()
      guard username.wholeMatch(of: /[a-z0-9._-]{3,32}/) != nil else {
        throw InputError(OnboardingProblem.notAUsername, at: "username")
      }
      return .registration(username: username, email: try Input.email(draft.email, at: "email"))
    }
    return switch application.step {
    case .email: .mailCode(try Input.digits(draft.code, count: 6, at: "mail-code"))
    case .terms: .terms(version: application.termsVersion)
    case .identity: .identity(try identity(draft, context))
    case .authenticator: .authenticator(try Input.digits(draft.code, count: 6, at: "code"))
    case .approved, .referred, .declined, .unknown: .status
    }
  }

  private func identity(_ draft: ApplicationDraft, _ context: InputContext) throws(InputError) -> Identity {
    let name = try Input.text(draft.name, at: "name", limit: 70)
    let born = try Input.day(draft.birthDate, locale: context.locale, at: "birth-date")
    guard born < context.today else { throw InputError(OnboardingProblem.notBornYet, at: "birth-date") }
    let country = draft.country.withoutSpaces.uppercased()
    guard country.wholeMatch(of: /[A-Z]{2}/) != nil, Locale.Region(country).isISORegion else {
      throw InputError(OnboardingProblem.notACountry, at: "country")
    }
    let document = try Input.text(draft.document.withoutSpaces, at: "document", limit: 20)
    guard document.count >= 5 else { throw InputError(InputProblem.tooShort(5), at: "document") }
    return Identity(name: name, birthDate: born, country: country, documentNumber: document)
  }
}
