extension Files {
  /// What Finder, Windows, editors and build tools leave behind in a folder, also after git has emptied it.
  private static let litterNames: Set<String> = [
    ".DS_Store", ".localized", "Icon\r", ".AppleDouble", "Thumbs.db", "desktop.ini", ".directory",
    ".git", ".build", ".swiftpm", "xcuserdata", ".idea", ".vscode",
  ]

  /// Whether a file or folder says nothing about whether the folder around it has its sources.
  package static func isLitter(_ path: String) -> Bool {
    let name = Path.name(of: path)
    // A Mac keeps a file's attributes in `._Name` on a disk that has no place for them.
    return name.hasPrefix("._") || litterNames.contains(name)
  }
}
