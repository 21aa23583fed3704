import LintelManifest
import LintelSupport

/// The kinds of file that a repository holds beside its code, and that a build reads only if it names them.
enum UnbuiltFile: Equatable {
  /// Prose, or a picture.
  case documentation
  /// The settings of CI, a code host, an editor, or a release tool.
  case toolSettings
  /// The settings of a linter or a formatter. A build that runs the tool can fail by them.
  case linterSettings(tool: String)
  /// The list of Ruby gems, which decides what CocoaPods does if that is one of them.
  case gems

  private static let proseSuffixes: Set<String> = ["md", "markdown", "mdx", "rst", "adoc"]
  private static let proseNames: Set<String> = [
    "readme", "license", "licence", "copying", "notice", "authors", "changelog", "codeowners",
  ]
  private static let pictureSuffixes: Set<String> = ["png", "jpg", "jpeg", "gif", "svg", "webp", "heic"]

  private static let toolFolders: Set<String> = [
    ".github", ".gitlab", ".gitea", ".forgejo", ".circleci", ".buildkite", ".semaphore", ".teamcity",
    ".azure-pipelines", ".bitrise", ".githooks", ".git-hooks", ".husky", ".devcontainer",
    ".vscode", ".idea", ".zed", ".cursor", ".claude", ".agents", "fastlane", ".fastlane",
  ]
  /// Each is the whole name, or all of it but one of `settingsSuffixes`.
  private static let toolNames: Set<String> = [
    ".gitlab-ci", ".travis", ".cirrus", ".drone", ".appveyor", "azure-pipelines", "bitbucket-pipelines", "bitrise",
    "codemagic", "Jenkinsfile", ".gitignore", ".git-blame-ignore-revs", ".mailmap", ".DS_Store", ".editorconfig",
    "Dangerfile", "Dangerfile.swift", "codecov", ".codecov", ".codeclimate", ".slather", "sonar-project", ".hound",
    "renovate", ".renovaterc", ".mergify", ".coderabbit", ".pre-commit-config", "lefthook", ".lefthook",
    ".rubocop", ".rubocop_todo", ".yamllint", ".markdownlint", ".markdownlintignore", ".prettierrc",
    ".prettierignore", ".shellcheckrc", ".gitleaks", ".gitleaksignore", ".licenseignore", ".spi", ".jazzy",
    "crowdin", ".cursorrules", ".cursorignore", ".windsurfrules", ".claude", ".mcp",
  ]
  private static let settingsSuffixes: Set<String> = ["yml", "yaml", "json", "json5", "toml", "properties"]
  /// Each linter, by how the names of its files start.
  private static let linters: KeyValuePairs<String, String> = [
    ".swiftlint": "swiftlint", ".swiftformat": "swiftformat", ".swift-format": "swift-format",
    ".periphery": "periphery", ".clang-format": "clang-format", ".clang-tidy": "clang-tidy", ".oclint": "oclint",
  ]
  private static let gemNames: Set<String> = ["Gemfile", "Gemfile.lock", ".ruby-version"]

  /// Nil for any other file.
  init?(_ path: String) {
    let name = Path.name(of: path)
    if let linter = Self.linters.first(where: { name.hasPrefix($0.key) }) {
      self = .linterSettings(tool: linter.value)
    } else if Self.isDocumentation(path) {
      self = .documentation
    } else if Self.gemNames.contains(name) {
      self = .gems
    } else if Self.isToolSettings(path) {
      self = .toolSettings
    } else {
      return nil
    }
  }

  private static func isToolSettings(_ path: String) -> Bool {
    let name = Path.name(of: path)
    let suffix = Path.fileExtension(of: name)
    // These say how the tests are run.
    guard name != "Scanfile", suffix != "xctestplan" else { return false }
    if Path.components(of: Path.parent(of: path)).contains(where: toolFolders.contains) { return true }
    return toolNames.contains(settingsSuffixes.contains(suffix) ? Path.stem(of: name) : name)
  }

  private static func isDocumentation(_ path: String) -> Bool {
    let suffix = Path.fileExtension(of: path).asciiLowercased
    if pictureSuffixes.contains(suffix) { return !path.contains(".xcassets/") }
    if proseSuffixes.contains(suffix) || path == Manifest.baselineFileName { return true }
    let isPlainText = suffix.isEmpty || suffix == "txt"
    return isPlainText && proseNames.contains(Path.stem(of: path).asciiLowercased)
  }
}
