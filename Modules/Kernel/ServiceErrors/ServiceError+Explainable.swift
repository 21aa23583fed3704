import Localization

extension ServiceError: Explainable {
  public func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .offline:
      locale.text(
        en: "The bank cannot be reached. Check your connection.",
        de: "Die Bank ist nicht erreichbar. Prüfen Sie Ihre Verbindung.", ar: "تعذّر الوصول إلى البنك. تحقّق من اتصالك.")
    case .bankUnavailable:
      locale.text(
        en: "The bank is not answering. Try again in a few minutes.",
        de: "Die Bank antwortet nicht. Versuchen Sie es in einigen Minuten erneut.",
        ar: "البنك لا يستجيب. حاول بعد بضع دقائق.")
    case .untrusted:
      locale.text(
        en: "The server's certificate is not the bank's, so nothing was sent. Try another network.",
        de: "Das Zertifikat des Servers ist nicht das der Bank, daher wurde nichts gesendet. Wechseln Sie das Netz.",
        ar: "شهادة الخادم ليست شهادة البنك، فلم يُرسل شيء. جرّب شبكة أخرى.")
    case .signInNeeded:
      locale.text(
        en: "Your session has ended. Sign in again.", de: "Ihre Sitzung ist beendet. Melden Sie sich erneut an.",
        ar: "انتهت جلستك. سجّل الدخول مرة أخرى.")
    case .unreadableReply:
      locale.text(
        en: "The bank's reply could not be read. Try again, or update the app.",
        de: "Die Antwort der Bank war nicht lesbar. Versuchen Sie es erneut oder aktualisieren Sie die App.",
        ar: "تعذّرت قراءة ردّ البنك. حاول مرة أخرى أو حدّث التطبيق.")
    case .refused(let refusal): refusal.detail
    case .notFound:
      locale.text(
        en: "This is no longer there. Go back and choose again.",
        de: "Das gibt es nicht mehr. Gehen Sie zurück und wählen Sie neu.", ar: "لم يعد هذا موجودًا. ارجع واختر من جديد."
      )
    case .notDelivered:
      locale.text(
        en: "The bank did not carry it out, and now never will. You can safely try again.",
        de: "Die Bank hat es nicht ausgeführt und wird es auch nicht. Sie können es gefahrlos erneut versuchen.",
        ar: "لم ينفّذه البنك ولن ينفّذه. يمكنك المحاولة مجددًا بأمان.")
    case .expired:
      locale.text(
        en: "It waited too long for a connection and has expired. Enter it again.",
        de: "Es hat zu lange auf eine Verbindung gewartet und ist verfallen. Geben Sie es neu ein.",
        ar: "انتظر الاتصال طويلًا وانتهت صلاحيته. أدخله من جديد.")
    case .cancelled: locale.text(en: "You cancelled it.", de: "Sie haben es abgebrochen.", ar: "لقد ألغيته.")
    case .storageFull:
      locale.text(
        en: "This device's storage is full. Nothing was lost. Free some space and try again.",
        de:
          "Der Speicher dieses Geräts ist voll. Nichts ging verloren. Schaffen Sie Platz und versuchen Sie es erneut.",
        ar: "مساحة هذا الجهاز ممتلئة. لم يُفقد شيء. أفرغ مساحة وحاول مجددًا.")
    case .storageDamaged:
      locale.text(
        en: "The data on this device was damaged. Go online to load it again.",
        de: "Die Daten auf diesem Gerät waren beschädigt. Gehen Sie online, um sie neu zu laden.",
        ar: "تلفت البيانات على هذا الجهاز. اتصل بالإنترنت لتحميلها من جديد.")
    case .storageTooNew:
      locale.text(
        en: "A newer version of the app saved the data on this device. Update the app to open it.",
        de: "Eine neuere Version der App hat die Daten auf diesem Gerät gespeichert. Aktualisieren Sie die App.",
        ar: "حفظ إصدار أحدث من التطبيق البيانات على هذا الجهاز. حدّث التطبيق لفتحها.")
    case .storageUnavailable:
      locale.text(
        en: "A file could not be read or written. Check the folder's permissions and free space.",
        de: "Eine Datei war nicht lesbar oder schreibbar. Prüfen Sie Rechte und freien Platz des Ordners.",
        ar: "تعذّرت قراءة ملف أو كتابته. تحقّق من أذونات المجلد والمساحة المتاحة.")
    }
  }
}
