/// A page of help, in one language.
struct Article: Document {
  static let shelf: Shelf<Article> = .feed("help", isShared: true)

  let id: String
  let language: String
  let title: String
  let body: String

  static let samples: [Article] = [
    (
      "lost-card", "en", "Lost or stolen card",
      "Freeze the card at once under Cards. If it stays lost, report it, and a new one is issued."
    ),
    (
      "lost-card", "de", "Karte verloren oder gestohlen",
      "Sperren Sie die Karte sofort unter Karten. Bleibt sie weg, melden Sie den Verlust."
    ),
    (
      "lost-card", "ar", "بطاقة مفقودة أو مسروقة",
      "جمّد البطاقة فورًا من قسم البطاقات. وإن لم تجدها فأبلغ عن فقدانها لتصدر بديلة."
    ),
    (
      "unknown", "en", "A payment says outcome unknown",
      "The reply was lost. Do not pay again: the app asks the bank once it is back online."
    ),
    (
      "unknown", "de", "Ergebnis einer Zahlung unbekannt",
      "Die Antwort ging verloren. Zahlen Sie nicht erneut: Die App fragt die Bank später."
    ),
    ("unknown", "ar", "نتيجة الدفعة غير معروفة", "ضاع الرد. لا تدفع مجددًا: يسأل التطبيق البنك عند عودة الاتصال."),
    (
      "dispute", "en", "Dispute a transaction",
      "Open the transaction under Accounts and choose Dispute. Cases end within ten days."
    ),
    (
      "dispute", "de", "Einen Umsatz reklamieren",
      "Öffnen Sie den Umsatz unter Konten und wählen Sie Reklamieren. Fälle enden in zehn Tagen."
    ),
    (
      "dispute", "ar", "الاعتراض على معاملة",
      "افتح المعاملة من قسم الحسابات واختر الاعتراض. تنتهي الحالات خلال عشرة أيام."
    ),
    (
      "abroad", "en", "Fees for paying abroad",
      "A payment abroad costs 1.50 plus 0.4%. You see the rate and the fee before you confirm."
    ),
    (
      "abroad", "de", "Gebühren für Zahlungen ins Ausland",
      "Eine Auslandszahlung kostet 1,50 plus 0,4 %. Kurs und Gebühr sehen Sie vorher."
    ),
    ("abroad", "ar", "رسوم الدفع إلى الخارج", "تكلّف الدفعة إلى الخارج 1.50 زائد 0.4%. ترى السعر والرسوم قبل التأكيد."),
    (
      "passcode", "en", "Forgotten passcode",
      "Erase this device from the unlock screen and sign in again. Your accounts stay as they are."
    ),
    (
      "passcode", "de", "App-Code vergessen",
      "Löschen Sie die Daten im Sperrbildschirm und melden Sie sich neu an. Ihre Konten bleiben."
    ),
    ("passcode", "ar", "نسيان رمز الدخول", "امسح بيانات الجهاز من شاشة القفل وسجّل الدخول مجددًا. تبقى حساباتك كما هي."),
  ].map { Article(id: "\($0.0)-\($0.1)", language: $0.1, title: $0.2, body: $0.3) }
}
