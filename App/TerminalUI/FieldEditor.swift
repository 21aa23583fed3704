import DesignSystem
import Foundation

/// What keys do in the field that has the focus.
@MainActor
struct FieldEditor {
  /// The caret is counted from the end, so it stays there when the text is replaced.
  private var charactersAfterCaret: Int = 0
  /// The letters that have been typed to find an option.
  private var optionPrefix: String = ""
  private var fieldID: String?
  /// A screen never holds a secret's text, so it is collected here.
  private var secrets: [String: String] = [:]

  /// How many of the field's characters follow the caret.
  func caret(in field: Field) -> Int {
    field.id == fieldID ? min(charactersAfterCaret, field.value.count) : 0
  }

  mutating func handle(_ key: Key, in field: Field) {
    if field.id != fieldID { leaveField() }
    fieldID = field.id
    if field.options.isEmpty {
      edit(field, key)
    } else {
      choose(in: field, key)
    }
  }

  mutating func leaveField() {
    charactersAfterCaret = 0
    optionPrefix = ""
  }

  private mutating func edit(_ field: Field, _ key: Key) {
    let isSecret = field.kind == .secret
    let text = isSecret && !field.value.isEmpty ? secrets[field.id] ?? "" : field.value
    var before = String(text.dropLast(caret(in: field)))
    var after = String(text.suffix(caret(in: field)))
    switch key {
    case .character(let scalar): before.unicodeScalars.append(scalar)
    case .backspace: before = String(before.dropLast())
    case .delete: after = String(after.dropFirst())
    case .clear:
      before = ""
      after = ""
    default:
      // A secret's dots tell nothing of its text, so its caret stays at the end.
      if !isSecret { moveCaret(key, from: after.count, length: text.count) }
      return
    }
    charactersAfterCaret = after.count
    if isSecret { secrets[field.id] = before + after }
    field.fill(before + after)
  }

  private mutating func moveCaret(_ key: Key, from place: Int, length: Int) {
    switch key {
    case .left: charactersAfterCaret = min(place + 1, length)
    case .right: charactersAfterCaret = max(place - 1, 0)
    case .home: charactersAfterCaret = length
    case .end: charactersAfterCaret = 0
    default: break
    }
  }

  private mutating func choose(in field: Field, _ key: Key) {
    let options = field.options
    let current = options.firstIndex { $0.id == field.value } ?? 0
    if case .character(let scalar) = key, let found = option(afterTyping: String(scalar), among: options) {
      field.fill(found.id)
      return
    }
    var chosen: Field.Option?
    switch key {
    case .right, .character(" "): chosen = options[(current + 1) % options.count]
    case .left: chosen = options[(current + options.count - 1) % options.count]
    case .home: chosen = options.first
    case .end: chosen = options.last
    default: break
    }
    optionPrefix = ""
    if let chosen { field.fill(chosen.id) }
  }

  /// The first option that starts with what has been typed. A letter that fits none starts again.
  private mutating func option(
    afterTyping letter: String,
    among options: [Field.Option]
  ) -> Field.Option? {
    for prefix in [optionPrefix + letter, letter] {
      let found = options.first {
        $0.plainLabel.range(of: prefix, options: [.anchored, .caseInsensitive, .diacriticInsensitive]) != nil
      }
      guard let found else { continue }
      optionPrefix = prefix
      return found
    }
    return nil
  }
}
