// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of ServiceErrors. A missing translation falls back to the first language.
struct ServiceErrorsStrings: Sendable {
  static let languages: [String] = CatalogLanguage.allCases.map(\.rawValue)

  /// The one of `languages` that a locale is shown in.
  static func language(for locale: Foundation.Locale) -> String {
    CatalogLanguage(locale).rawValue
  }

  let catalogLocale: Foundation.Locale
  private let catalogLanguage: CatalogLanguage

  init(locale: Foundation.Locale) {
    catalogLocale = locale
    catalogLanguage = CatalogLanguage(locale)
  }

  /// The key "serviceError.bankUnavailable".
  var serviceErrorBankUnavailable: String {
    switch catalogLanguage {
    case .de: return "Die Bank antwortet nicht. Versuchen Sie es in einigen Minuten erneut."
    case .ar: return "البنك لا يستجيب. حاول بعد بضع دقائق."
    case .en: return "The bank is not answering. Try again in a few minutes."
    }
  }

  /// The key "serviceError.cancelled".
  var serviceErrorCancelled: String {
    switch catalogLanguage {
    case .de: return "Sie haben es abgebrochen."
    case .ar: return "لقد ألغيته."
    case .en: return "You cancelled it."
    }
  }

  /// The key "serviceError.conflict".
  var serviceErrorConflict: String {
    switch catalogLanguage {
    case .de: return "Das wurde nach dem Öffnen bei der Bank geändert, daher wurde Ihre Änderung nicht gespeichert. Aktualisieren Sie und versuchen Sie es erneut."
    case .ar: return "تغيّر هذا لدى البنك بعد أن فتحته، فلم يُحفظ تعديلك. حدّث وحاول مرة أخرى."
    case .en: return "This was changed at the bank after you opened it, so your change was not saved. Refresh, and try again."
    }
  }

  /// The key "serviceError.expired".
  var serviceErrorExpired: String {
    switch catalogLanguage {
    case .de: return "Es hat zu lange auf eine Verbindung gewartet und ist verfallen. Geben Sie es neu ein."
    case .ar: return "انتظر الاتصال طويلًا وانتهت صلاحيته. أدخله من جديد."
    case .en: return "It waited too long for a connection and has expired. Enter it again."
    }
  }

  /// The key "serviceError.notDelivered".
  var serviceErrorNotDelivered: String {
    switch catalogLanguage {
    case .de: return "Die Bank hat es nicht ausgeführt und wird es auch nicht. Sie können es gefahrlos erneut versuchen."
    case .ar: return "لم ينفّذه البنك ولن ينفّذه. يمكنك المحاولة مجددًا بأمان."
    case .en: return "The bank did not carry it out, and now never will. You can safely try again."
    }
  }

  /// The key "serviceError.notFound".
  var serviceErrorNotFound: String {
    switch catalogLanguage {
    case .de: return "Das gibt es nicht mehr. Gehen Sie zurück und wählen Sie neu."
    case .ar: return "لم يعد هذا موجودًا. ارجع واختر من جديد."
    case .en: return "This is no longer there. Go back and choose again."
    }
  }

  /// The key "serviceError.offline".
  var serviceErrorOffline: String {
    switch catalogLanguage {
    case .de: return "Die Bank ist nicht erreichbar. Prüfen Sie Ihre Verbindung."
    case .ar: return "تعذّر الوصول إلى البنك. تحقّق من اتصالك."
    case .en: return "The bank cannot be reached. Check your connection."
    }
  }

  /// The key "serviceError.signInNeeded".
  var serviceErrorSignInNeeded: String {
    switch catalogLanguage {
    case .de: return "Ihre Sitzung ist beendet. Melden Sie sich erneut an."
    case .ar: return "انتهت جلستك. سجّل الدخول مرة أخرى."
    case .en: return "Your session has ended. Sign in again."
    }
  }

  /// The key "serviceError.storageDamaged".
  var serviceErrorStorageDamaged: String {
    switch catalogLanguage {
    case .de: return "Die Daten auf diesem Gerät waren beschädigt. Gehen Sie online, um sie neu zu laden."
    case .ar: return "تلفت البيانات على هذا الجهاز. اتصل بالإنترنت لتحميلها من جديد."
    case .en: return "The data on this device was damaged. Go online to load it again."
    }
  }

  /// The key "serviceError.storageFull".
  var serviceErrorStorageFull: String {
    switch catalogLanguage {
    case .de: return "Der Speicher dieses Geräts ist voll. Nichts ging verloren. Schaffen Sie Platz und versuchen Sie es erneut."
    case .ar: return "مساحة هذا الجهاز ممتلئة. لم يُفقد شيء. أفرغ مساحة وحاول مجددًا."
    case .en: return "This device's storage is full. Nothing was lost. Free some space and try again."
    }
  }

  /// The key "serviceError.storageTooNew".
  var serviceErrorStorageTooNew: String {
    switch catalogLanguage {
    case .de: return "Eine neuere Version der App hat die Daten auf diesem Gerät gespeichert. Aktualisieren Sie die App."
    case .ar: return "حفظ إصدار أحدث من التطبيق البيانات على هذا الجهاز. حدّث التطبيق لفتحها."
    case .en: return "A newer version of the app saved the data on this device. Update the app to open it."
    }
  }

  /// The key "serviceError.storageUnavailable".
  var serviceErrorStorageUnavailable: String {
    switch catalogLanguage {
    case .de: return "Eine Datei war nicht lesbar oder schreibbar. Prüfen Sie Rechte und freien Platz des Ordners."
    case .ar: return "تعذّرت قراءة ملف أو كتابته. تحقّق من أذونات المجلد والمساحة المتاحة."
    case .en: return "A file could not be read or written. Check the folder's permissions and free space."
    }
  }

  /// The key "serviceError.unreadableReply".
  var serviceErrorUnreadableReply: String {
    switch catalogLanguage {
    case .de: return "Die Antwort der Bank war nicht lesbar. Versuchen Sie es erneut oder aktualisieren Sie die App."
    case .ar: return "تعذّرت قراءة ردّ البنك. حاول مرة أخرى أو حدّث التطبيق."
    case .en: return "The bank's reply could not be read. Try again, or update the app."
    }
  }

  /// The key "serviceError.untrusted".
  var serviceErrorUntrusted: String {
    switch catalogLanguage {
    case .de: return "Das Zertifikat der Bank war nicht überprüfbar, daher wurde nichts gesendet. Prüfen Sie die Uhr dieses Geräts, wechseln Sie das Netz oder aktualisieren Sie die App."
    case .ar: return "تعذّر التحقق من شهادة البنك، فلم يُرسل شيء. تحقّق من ساعة الجهاز أو جرّب شبكة أخرى أو حدّث التطبيق."
    case .en: return "The bank's certificate could not be verified, so nothing was sent. Check this device's clock, try another network, or update the app."
    }
  }

  private enum CatalogLanguage: String, CaseIterable {
    case en
    case de
    case ar

    private static let byTag: [String: CatalogLanguage] = ["en": .en, "de": .de, "ar": .ar]

    init(_ locale: Foundation.Locale) {
      let subtags = locale.identifier.lowercased().split { !$0.isLetter && !$0.isNumber }
      let withoutScript = subtags.filter { $0.count != 4 }
      self = Self.match(subtags, atLeast: 2) ?? Self.match(withoutScript, atLeast: 1) ?? .en
    }

    private static func match(_ subtags: [Substring], atLeast length: Int) -> CatalogLanguage? {
      guard subtags.count >= length else { return nil }
      return byTag[subtags.joined(separator: "-")] ?? match(subtags.dropLast(), atLeast: length)
    }
  }
}
