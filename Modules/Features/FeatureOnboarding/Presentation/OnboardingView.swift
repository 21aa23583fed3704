import DesignSystem
import DesignTokens
import DomainSession
import FeatureKit
import SharedKernel

struct OnboardingView: View {
  typealias Words = OnboardingStrings

  let host: any ScreenHost

  func application(_ model: OnboardingViewModel) -> Screen {
    Screen(strings.title) {
      if let application = model.application {
        if let place = Application.Step.allCases.prefix(4).firstIndex(of: application.step) {
          Meter(strings.step(place + 2, of: 5), part: Int64(place + 1), of: 5)
        }
        step(of: application, model)
      } else if model.isResuming {
        Text(strings.resumeAdvice)
        fields(model.form) { field in field(\.password, common.password, id: "password", .secret) }
        next(strings.next, id: "resume", model)
        Button(strings.startOver, id: "start-over") { await model.startOver() }
      } else {
        Text(strings.welcome, tone: .secondary)
        fields(model.form) { field in
          field(\.username, common.username, id: "username")
          field(\.email, common.email, id: "email")
          field(\.password, common.password, id: "password", .secret, hint: common.atLeast(PasswordPolicy.shortest))
        }
        next(strings.next, id: "register", model)
      }
    }
  }

  @ScreenBuilder
  private func step(of application: Application, _ model: OnboardingViewModel) -> [Element] {
    switch application.step {
    case .email:
      fields(model.form) { field in field(\.code, common.mailedCode, id: "mail-code", .digits) }
      next(common.verify, id: "verify", model)
      Button(common.mailCode, id: "resend", unavailableBecause: offline) { await model.advance(resending: true) }
      Button(strings.startOver, id: "start-over") { await model.startOver() }
    case .terms:
      fields(model.form) { _ in Text(application.terms) }
      next(strings.accept, id: "accept", model)
    case .identity:
      fields(model.form) { field in
        field(\.name, common.name, id: "name")
        field(\.birthDate, strings.birthDate, id: "birth-date", hint: strings.birthDateHint)
        field(\.country, strings.country, id: "country", hint: strings.countryHint)
        field(\.document, strings.document, id: "document")
      }
      next(strings.next, id: "next", model)
    case .authenticator:
      Text(strings.authenticatorAdvice)
      Section { Row(strings.key, detail: application.totpSecret?.exposed) }
      fields(model.form) { field in field(\.code, common.code, id: "code", .digits) }
      next(common.verify, id: "verify", model)
    case .approved:
      success(strings.approved(application.username))
      Button(common.signIn, id: "sign-in", role: .primary) { await model.signIn() }
    case .referred, .unknown:
      fields(model.form) { _ in Notice(strings.referred, tone: .warning) }
      next(common.checkAgain, id: "check", model)
    case .declined:
      Notice(strings.declined, tone: .critical)
      Button(strings.startOver, id: "start-over") { await model.startOver() }
    }
  }

  private func next(_ label: String, id: String, _ model: OnboardingViewModel) -> Button {
    Button(label, id: id, role: .primary, unavailableBecause: offline) { await model.advance() }
  }
}
