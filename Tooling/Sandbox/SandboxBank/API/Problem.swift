import CoreHTTP
import SharedKernel

/// A refusal, with its reason in each language that the app has.
struct Problem: Error {
  private struct Body: Encodable {
    let code: String
    let status: Int
    let detail: String
  }

  let code: String
  let status: Int
  private let texts: (en: String, de: String, ar: String)

  init(_ code: String, status: Int = 422, en: String, de: String, ar: String) {
    self.code = code
    self.status = status
    texts = (en, de, ar)
  }

  /// A fault of the calling program, which no customer should ever read.
  init(_ code: String, status: Int, _ text: String) { self.init(code, status: status, en: text, de: text, ar: text) }

  static func malformed(_ text: String) -> Problem { Problem("malformed", status: 400, text) }

  func detail(_ locale: LocaleID = .standard) -> String { locale.text(en: texts.en, de: texts.de, ar: texts.ar) }

  /// RFC 9457.
  func response(_ locale: LocaleID) -> HTTPResponse {
    HTTPResponse(
      status, type: "application/problem+json",
      body: JSON.encode(Body(code: code, status: status, detail: detail(locale))))
  }
}

/// The refusals that several products share.
extension Problem {
  static let notFound: Problem = Problem(
    "not_found", status: 404, en: "This no longer exists. Refresh and choose again.",
    de: "Das gibt es nicht mehr. Aktualisieren Sie und wählen Sie neu.", ar: "لم يعد هذا موجودًا. حدّث واختر من جديد.")
  static let insufficientFunds: Problem = Problem(
    "insufficient_funds", en: "The account does not have enough funds.", de: "Das Konto hat nicht genug Guthaben.",
    ar: "رصيد الحساب غير كافٍ.")
  static let wrongCurrency: Problem = Problem(
    "wrong_currency", en: "The account is in another currency.", de: "Das Konto wird in einer anderen Währung geführt.",
    ar: "الحساب بعملة أخرى.")
  static let notAboveZero: Problem = Problem(
    "not_above_zero", en: "The amount must be above zero.", de: "Der Betrag muss größer als null sein.",
    ar: "يجب أن يكون المبلغ أكبر من صفر.")
  static let quoteExpired: Problem = Problem(
    "quote_expired", en: "The quote has expired. Review again for a new one.",
    de: "Das Angebot ist abgelaufen. Prüfen Sie erneut für ein neues.",
    ar: "انتهت صلاحية السعر. راجع الطلب مجددًا لسعر جديد.")
  static let wrongCode: Problem = Problem(
    "wrong_code", en: "The code is wrong or has been used. Enter a new one.",
    de: "Der Code ist falsch oder verbraucht. Geben Sie einen neuen ein.", ar: "الرمز خاطئ أو مستخدم. أدخل رمزًا جديدًا.")
  static let tooManyAttempts: Problem = Problem(
    "too_many_attempts", en: "Too many wrong attempts. Try again in 15 minutes.",
    de: "Zu viele Fehlversuche. Versuchen Sie es in 15 Minuten erneut.", ar: "محاولات خاطئة كثيرة. حاول بعد 15 دقيقة.")
  static let wrongPassword: Problem = Problem(
    "wrong_password", en: "The username or password is wrong.", de: "Benutzername oder Passwort ist falsch.",
    ar: "اسم المستخدم أو كلمة المرور خاطئة.")
}

extension String {
  /// Itself, if its length is one that the contract allows for this field.
  func checked(_ field: String, _ lengths: ClosedRange<Int>) throws -> String {
    guard lengths.contains(unicodeScalars.count) else {
      throw Problem.malformed("'\(field)' must have \(lengths.lowerBound) to \(lengths.upperBound) characters.")
    }
    return self
  }

  func checkedEmail() throws -> String {
    guard let address = try? Input.email(self, at: "email") else {
      throw Problem.malformed("'email' is not an address.")
    }
    return address
  }
}
