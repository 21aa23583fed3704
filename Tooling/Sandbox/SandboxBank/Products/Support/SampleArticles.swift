extension API.Article {
  /// Each page of help, in each language.
  static let samples: [Self] = [
    Self(
      id: "lost-card-en", language: "en",
      title: "Lost or stolen card",
      body: "Freeze the card at once under Cards. If it stays lost, report it, and a new one is issued."),
    Self(
      id: "lost-card-de", language: "de",
      title: "Karte verloren oder gestohlen",
      body: "Sperren Sie die Karte sofort unter Karten. Bleibt sie weg, melden Sie den Verlust."),
    Self(
      id: "lost-card-ar", language: "ar",
      title: "بطاقة مفقودة أو مسروقة",
      body: "جمّد البطاقة فورًا من قسم البطاقات. وإن لم تجدها فأبلغ عن فقدانها لتصدر بديلة."),
    Self(
      id: "unknown-en", language: "en",
      title: "A payment says outcome unknown",
      body: "The reply was lost. Do not pay again: the app asks the bank once it is back online."),
    Self(
      id: "unknown-de", language: "de",
      title: "Ergebnis einer Zahlung unbekannt",
      body: "Die Antwort ging verloren. Zahlen Sie nicht erneut: Die App fragt die Bank später."),
    Self(
      id: "unknown-ar", language: "ar",
      title: "نتيجة الدفعة غير معروفة",
      body: "ضاع الرد. لا تدفع مجددًا: يسأل التطبيق البنك عند عودة الاتصال."),
    Self(
      id: "dispute-en", language: "en",
      title: "Dispute a transaction",
      body: "Open the transaction under Accounts and choose Dispute. Cases end within ten days."),
    Self(
      id: "dispute-de", language: "de",
      title: "Einen Umsatz reklamieren",
      body: "Öffnen Sie den Umsatz unter Konten und wählen Sie Reklamieren. Fälle enden in zehn Tagen."),
    Self(
      id: "dispute-ar", language: "ar",
      title: "الاعتراض على معاملة",
      body: "افتح المعاملة من قسم الحسابات واختر الاعتراض. تنتهي الحالات خلال عشرة أيام."),
    Self(
      id: "abroad-en", language: "en",
      title: "Fees for paying abroad",
      body: "A payment abroad costs 1.50 plus 0.4%. You see the rate and the fee before you confirm."),
    Self(
      id: "abroad-de", language: "de",
      title: "Gebühren für Zahlungen ins Ausland",
      body: "Eine Auslandszahlung kostet 1,50 plus 0,4 %. Kurs und Gebühr sehen Sie vorher."),
    Self(
      id: "abroad-ar", language: "ar",
      title: "رسوم الدفع إلى الخارج",
      body: "تكلّف الدفعة إلى الخارج 1.50 زائد 0.4%. ترى السعر والرسوم قبل التأكيد."),
    Self(
      id: "passcode-en", language: "en",
      title: "Forgotten passcode",
      body: "Erase this device from the unlock screen and sign in again. Your accounts stay as they are."),
    Self(
      id: "passcode-de", language: "de",
      title: "App-Code vergessen",
      body: "Löschen Sie die Daten im Sperrbildschirm und melden Sie sich neu an. Ihre Konten bleiben."),
    Self(
      id: "passcode-ar", language: "ar",
      title: "نسيان رمز الدخول",
      body: "امسح بيانات الجهاز من شاشة القفل وسجّل الدخول مجددًا. تبقى حساباتك كما هي."),
  ]
}
