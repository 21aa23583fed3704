import Localization

struct TerminalStrings: Strings {
  let locale: LocaleID

  var move: String { text(en: "↑↓ move", de: "↑↓ bewegen", ar: "↑↓ تنقّل") }
  var press: String { text(en: "Enter select", de: "Enter wählen", ar: "Enter اختيار") }
  var choose: String { text(en: "←→ change", de: "←→ ändern", ar: "←→ تغيير") }
  var tabs: String { text(en: "←→ tabs", de: "←→ Bereiche", ar: "←→ الأقسام") }
  var back: String { text(en: "Esc back", de: "Esc zurück", ar: "Esc رجوع") }
  var quit: String { text(en: "Ctrl-C quit", de: "Strg-C beenden", ar: "Ctrl-C خروج") }
  var working: String { text(en: "Working…", de: "Bitte warten …", ar: "جارٍ التنفيذ…") }
}
