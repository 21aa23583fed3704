import SharedKernel

struct KitStrings: Strings {
  let locale: LocaleID

  var loading: String { text(en: "Loading…", de: "Wird geladen …", ar: "جارٍ التحميل…") }
  var retry: String { text(en: "Try again", de: "Erneut versuchen", ar: "حاول مرة أخرى") }
}
