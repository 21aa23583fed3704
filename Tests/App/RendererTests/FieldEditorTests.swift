import DesignSystem
import Testing

@testable import TerminalUI

@MainActor
struct FieldEditorTests {
  private func value(after keys: [Key], from start: String, kind: Field.Kind = .text) -> String {
    var editor = FieldEditor()
    var value = start
    for key in keys {
      let field = Field("", id: "a", kind: kind, value: value) { value = $0 }
      editor.handle(key, in: field)
    }
    return value
  }

  private func typing(_ text: String) -> [Key] { text.unicodeScalars.map(Key.character) }

  @Test func textIsEditedAtTheCaret() {
    let insert = [.left, .left, .left] + typing("34")
    #expect(value(after: insert, from: "12.50") == "1234.50")
    let deleteTwo = [.home, .right, .backspace, .delete, .end] + typing("!")
    #expect(value(after: deleteTwo, from: "abc") == "c!")
    let pastTheEnds: [Key] = [.home, .left, .backspace, .end, .right, .delete]
    #expect(value(after: pastTheEnds, from: "abc") == "abc")
    let replaceEmoji = [.left, .backspace] + typing("e\u{301}")
    #expect(value(after: replaceEmoji, from: "a👩‍👩‍👧b") == "aéb")
    #expect(value(after: [.left, .clear] + typing("xy"), from: "abc") == "xy")
  }

  @Test func aSecretIsEditedAtItsEnd() {
    let keys = typing("abc") + [.left, .backspace] + typing("d")
    #expect(value(after: keys, from: "", kind: .secret) == "abd")
  }

  @Test func typingFindsAnOption() {
    let names = ["Choose", "Åland", "Uganda", "United Kingdom", "United States"]
    let kind = Field.Kind.choice(names.map { Field.Option($0, id: $0) })
    func option(after keys: [Key]) -> String {
      value(after: keys, from: "Choose", kind: kind)
    }
    #expect(option(after: typing("united s")) == "United States")
    #expect(option(after: typing("ug ")) == "United Kingdom")
    #expect(option(after: typing("unal")) == "Åland")
    let arrows: [Key] = [.right, .left, .left, .left]
    #expect(option(after: typing(" ") + arrows) == "United States")
  }
}
