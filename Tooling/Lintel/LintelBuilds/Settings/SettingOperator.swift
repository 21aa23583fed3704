import LintelManifest
import LintelSupport

/// The operators that follow a colon in a reference to a build setting. One that no name is made with changes nothing.
enum SettingOperator {
  /// Applies an operator with no operand, as in `$(NAME:lower)`.
  static func retrieve(_ name: String, from text: String) -> String {
    switch name {
    case "c99extidentifier": Module.importName(for: text)
    case "identifier": identifier(from: text, filler: "_")
    case "rfc1034identifier": identifier(from: text, filler: "-")
    case "lower": text.lowercased()
    case "upper": text.uppercased()
    case "not": text == "YES" ? "NO" : "YES"
    case "dir": Path.display(Path.parent(of: text)) + "/"
    case "file": Path.name(of: text)
    case "base": Path.stem(of: text)
    case "suffix": suffix(of: text)
    case "standardizepath": Path.normalized(text) ?? text
    default: text
    }
  }

  /// Applies an operator with an operand, as in `$(NAME:default=Bank)`.
  static func replace(
    _ name: String,
    of text: String,
    with operand: String
  ) -> String {
    guard !text.isEmpty else { return name == "default" ? operand : "" }
    let folder = Path.parent(of: text)
    switch name {
    case "dir": return Path.join(operand, Path.name(of: text))
    case "file": return Path.join(folder, operand)
    case "base": return Path.join(folder, operand + suffix(of: text))
    case "suffix":
      let newSuffix = operand.contains(".") ? suffix(of: operand) : "." + operand
      return Path.join(folder, Path.stem(of: text) + newSuffix)
    default: return text
    }
  }

  /// The file extension with its dot.
  private static func suffix(of path: String) -> String {
    let fileExtension = Path.fileExtension(of: path)
    return fileExtension.isEmpty ? "" : "." + fileExtension
  }

  /// The text with the filler for a first digit, and for everything but ASCII letters and digits.
  private static func identifier(from text: String, filler: Character) -> String {
    let characters = text.enumerated().map { position, character in
      let isAllowed = character.isLetter || (character.isNumber && position > 0)
      return isAllowed && character.isASCII ? character : filler
    }
    return String(characters)
  }
}
