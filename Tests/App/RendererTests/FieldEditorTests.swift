import DesignSystem
import Testing

@testable import TerminalUI

@MainActor
struct FieldEditorTests {
  private func value(after keys: [Key], from start: String, kind: Field.Kind = .text) -> String {
    var editor = FieldEditor()
    var value = start
    for key in keys {
      editor.handle(key, in: Field("", id: "a", kind: kind, value: value) { value = $0 })
    }
    return value
  }

  private func typing(_ text: String) -> [Key] { text.unicodeScalars.map(Key.character) }

  @Test func textIsEditedAtTheCaret() {
    #expect(value(after: [.left, .left, .left] + typing("34"), from: "12.50") == "1234.50")
    #expect(value(after: [.home, .right, .backspace, .delete, .end] + typing("!"), from: "abc") == "c!")
    #expect(value(after: [.home, .left, .backspace, .end, .right, .delete], from: "abc") == "abc")
    #expect(value(after: [.left, .backspace] + typing("e\u{301}"), from: "a👩‍👩‍👧b") == "aéb")
    #expect(value(after: [.left, .clear] + typing("xy"), from: "abc") == "xy")
  }

  @Test func aSecretIsEditedAtItsEnd() {
    #expect(value(after: typing("abc") + [.left, .backspace] + typing("d"), from: "", kind: .secret) == "abd")
  }

  @Test func typingFindsAnOption() {
    let names = ["Choose", "Åland", "Uganda", "United Kingdom", "United States"]
    let kind = Field.Kind.choice(names.map { Field.Option($0, id: $0) })
    #expect(value(after: typing("united s"), from: "Choose", kind: kind) == "United States")
    #expect(value(after: typing("ug "), from: "Choose", kind: kind) == "United Kingdom")
    #expect(value(after: typing("unal"), from: "Choose", kind: kind) == "Åland")
    #expect(value(after: typing(" ") + [.right, .left, .left, .left], from: "Choose", kind: kind) == "United States")
  }
}
