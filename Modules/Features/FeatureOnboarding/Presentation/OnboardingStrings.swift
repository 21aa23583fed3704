import SharedKernel

struct OnboardingStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Open an account", de: "Konto eröffnen", ar: "فتح حساب") }
  var welcome: String {
    text(
      en: "It takes five steps. You can stop and go on later.",
      de: "Es sind fünf Schritte. Sie können jederzeit unterbrechen.", ar: "خمس خطوات، ويمكنك التوقف والمتابعة لاحقًا.")
  }
  var next: String { text(en: "Continue", de: "Weiter", ar: "متابعة") }
  var resumeAdvice: String {
    text(
      en: "Enter your password to go on where you stopped.", de: "Geben Sie Ihr Passwort ein, um fortzufahren.",
      ar: "أدخل كلمة المرور لتتابع من حيث توقفت.")
  }
  var startOver: String { text(en: "Start again", de: "Neu beginnen", ar: "البدء من جديد") }
  var accept: String { text(en: "Accept the terms", de: "Bedingungen annehmen", ar: "قبول الشروط") }
  var birthDate: String { text(en: "Date of birth", de: "Geburtsdatum", ar: "تاريخ الميلاد") }
  var birthDateHint: String { text(en: "Like 1990-01-31", de: "Wie 31.01.1990", ar: "مثل 1990-01-31") }
  var country: String { text(en: "Country of residence", de: "Wohnsitzland", ar: "بلد الإقامة") }
  var countryHint: String { text(en: "Two letters, like US", de: "Zwei Buchstaben, wie DE", ar: "حرفان، مثل AE") }
  var document: String { text(en: "Passport or ID number", de: "Pass- oder Ausweisnummer", ar: "رقم الجواز أو الهوية") }
  var authenticatorAdvice: String {
    text(
      en: "Add this key to an authenticator app, then enter its code.",
      de: "Fügen Sie diesen Schlüssel einer Authenticator-App hinzu und geben Sie deren Code ein.",
      ar: "أضف هذا المفتاح إلى تطبيق مصادقة ثم أدخل رمزه.")
  }
  var key: String { text(en: "Key", de: "Schlüssel", ar: "المفتاح") }
  var referred: String {
    text(
      en: "Referred: the bank must look at your application. That takes about a day.",
      de: "In Prüfung: Die Bank sieht sich Ihren Antrag an. Das dauert etwa einen Tag.",
      ar: "أُحيل طلبك للمراجعة. يستغرق ذلك نحو يوم.")
  }
  var declined: String {
    text(
      en: "Declined: the bank cannot open an account for you. You must be 18 or older.",
      de: "Abgelehnt: Die Bank kann kein Konto eröffnen. Sie müssen mindestens 18 sein.",
      ar: "مرفوض: لا يمكن فتح حساب لك. يجب ألا يقل عمرك عن 18.")
  }

  func step(_ place: Int, of count: Int) -> String {
    text(
      en: "Step \(number(place)) of \(number(count))", de: "Schritt \(number(place)) von \(number(count))",
      ar: "الخطوة \(number(place)) من \(number(count))")
  }

  func approved(_ username: String) -> String {
    text(
      en: "Approved. Sign in as \(username), with the next code from your authenticator.",
      de: "Angenommen. Melden Sie sich als \(username) mit dem nächsten Code an.",
      ar: "تمت الموافقة. سجّل الدخول باسم \(username) بالرمز التالي من تطبيق المصادقة.")
  }
}

extension OnboardingProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .notAUsername:
      locale.text(
        en: "Use 3 to 32 letters from a to z, digits, dots or dashes.",
        de: "Verwenden Sie 3 bis 32 Buchstaben von a bis z, Ziffern, Punkte oder Striche.",
        ar: "استخدم من 3 إلى 32 من الأحرف اللاتينية والأرقام والنقاط والشرطات.")
    case .notACountry:
      locale.text(
        en: "Write the country as its two-letter code, like US.", de: "Schreiben Sie das Land als Kürzel, wie DE.",
        ar: "اكتب رمز البلد بحرفين، مثل AE.")
    case .notBornYet:
      locale.text(en: "Enter a date in the past.", de: "Geben Sie ein vergangenes Datum ein.", ar: "أدخل تاريخًا ماضيًا.")
    }
  }
}
