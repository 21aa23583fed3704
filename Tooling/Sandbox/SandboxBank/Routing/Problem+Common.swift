/// The refusals that several endpoints share.
extension Problem {
  static let notFound: Problem = Problem(
    "not_found", status: 404,
    en: "This no longer exists. Refresh and choose again.",
    de: "Das gibt es nicht mehr. Aktualisieren Sie und wählen Sie neu.",
    ar: "لم يعد هذا موجودًا. حدّث واختر من جديد.")
  static let insufficientFunds: Problem = Problem(
    "insufficient_funds",
    en: "The account does not have enough funds.",
    de: "Das Konto hat nicht genug Guthaben.",
    ar: "رصيد الحساب غير كافٍ.")
  static let invalidIBAN: Problem = Problem(
    "invalid_iban",
    en: "The IBAN is not valid. Check it.",
    de: "Die IBAN ist ungültig. Prüfen Sie sie.",
    ar: "الآيبان غير صالح. راجعه.")
  static let wrongCurrency: Problem = Problem(
    "wrong_currency",
    en: "The account is in another currency.",
    de: "Das Konto wird in einer anderen Währung geführt.",
    ar: "الحساب بعملة أخرى.")
  static let notAboveZero: Problem = Problem(
    "not_above_zero",
    en: "The amount must be above zero.",
    de: "Der Betrag muss größer als null sein.",
    ar: "يجب أن يكون المبلغ أكبر من صفر.")
  static let quoteExpired: Problem = Problem(
    "quote_expired",
    en: "The quote has expired. Review again for a new one.",
    de: "Das Angebot ist abgelaufen. Prüfen Sie erneut für ein neues.",
    ar: "انتهت صلاحية السعر. راجع الطلب مجددًا لسعر جديد.")
  static let wrongCode: Problem = Problem(
    "wrong_code",
    en: "The code is wrong or has been used. Enter a new one.",
    de: "Der Code ist falsch oder verbraucht. Geben Sie einen neuen ein.",
    ar: "الرمز خاطئ أو مستخدم. أدخل رمزًا جديدًا.")
  static let tooManyAttempts: Problem = Problem(
    "too_many_attempts",
    en: "Too many wrong attempts. Try again in 15 minutes.",
    de: "Zu viele Fehlversuche. Versuchen Sie es in 15 Minuten erneut.",
    ar: "محاولات خاطئة كثيرة. حاول بعد 15 دقيقة.")
  static let wrongPassword: Problem = Problem(
    "wrong_password",
    en: "The username or password is wrong.",
    de: "Benutzername oder Passwort ist falsch.",
    ar: "اسم المستخدم أو كلمة المرور خاطئة.")
}
