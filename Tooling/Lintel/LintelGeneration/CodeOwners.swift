import LintelManifest
import LintelSupport

/// The generated CODEOWNERS. Its patterns start at the top of the git checkout, which may be above modules.yaml.
package struct CodeOwners {
  private struct Line {
    /// The folder or file that the pattern starts with.
    let path: String
    /// Whether it picks some files there by a wildcard, and so must win over the modules that they are in.
    var picksFiles: Bool = false
    let pattern: String
    let owners: [String]

    /// The last line that matches decides, so a folder comes before what is inside it.
    var order: String { Path.join(path, picksFiles ? "\u{10FFFF}" : "") }
  }

  /// The folders, from the top, in which GitHub, GitLab or Bitbucket look for the file.
  private static let hostFolders: [String] = [
    "", ".github", ".gitlab", ".bitbucket", "docs",
  ]

  private let settings: CodeOwnersSettings
  private let manifest: Manifest
  /// The folder of modules.yaml, from the top of the checkout.
  private let subfolder: String

  init(_ settings: CodeOwnersSettings, for manifest: Manifest, in root: String) {
    self.settings = settings
    self.manifest = manifest
    subfolder = Git.subfolder(of: root)
  }

  func file() throws -> GeneratedFile {
    let file = settings.file
    let pathFromTop = try pathFromTop(file.path, at: file.location)
    let moduleLines = try manifest.modules.flatMap(lines(for:))
    let pathLines = try settings.paths.map(line(for:))
    let lines = (moduleLines + pathLines).sorted(on: \.order)
    let rules = lines.map { ([$0.pattern] + $0.owners).joined(separator: " ") }
    let text = (["# \(GeneratedFile.notice)", ""] + rules).text
    return GeneratedFile(path: file.path, text: text, notes: notes(onFileAt: pathFromTop))
  }

  /// The teams, users and addresses in an `owner`.
  package static func handles(
    in owner: String, at location: Location? = nil
  ) throws -> [String] {
    let handles = owner.split { $0 == " " || $0 == "," }.map(String.init)
    let areValid = handles.allSatisfy { handle in
      handle.dropLast().contains("@") && !handle.contains("#") && handle.printable == handle
    }
    guard areValid else {
      throw Failure(
        "CODEOWNERS cannot name '\(owner)' as an owner",
        remedy: "Write @org/team, @user or an email address.",
        at: location)
    }
    return handles
  }

  private func lines(for module: Module) throws -> [Line] {
    // A line with no owner would take the folder away from the owner of its host.
    if module.isFolder, module.owner == nil { return [] }
    let owners = try Self.handles(in: module.owner ?? "", at: module.location)
    var folders = module.sources == nil ? [module.path] : []
    if let tests = module.tests { folders.append(tests.path) }
    folders += try Template.ownedFolders(of: module)
    let sources = (module.sources ?? []).map(\.path)
    return folders.map { line(at: $0, isFolder: true, owners: owners) }
      + sources.map { line(at: $0, isFolder: false, owners: owners) }
  }

  private func line(at path: String, isFolder: Bool, owners: [String]) -> Line {
    let path = Path.join(subfolder, path)
    let pattern = Self.pattern(Glob.escape(path), isFolder: isFolder)
    return Line(path: path, pattern: pattern, owners: owners)
  }

  private func line(for owned: CodeOwnersSettings.OwnedPath) throws -> Line {
    let owners = try Self.handles(in: owned.owner, at: owned.location)
    // As in CODEOWNERS itself, a leading slash means the root, and a wildcard with no slash means any folder.
    let isAnywhere = !owned.pattern.contains("/") && Glob.isPattern(owned.pattern)
    let relative = (isAnywhere ? "**/" : "") + owned.pattern.drop { $0 == "/" }
    let base = Glob.escape(subfolder)
    let pattern = try pathFromTop(relative, from: base, at: owned.location)
    let components = Path.components(of: pattern)
    let fixed = components.prefix { !Glob.isPattern($0) }
    let path = fixed.joined(separator: "/")
    let wildcards = Array(components.dropFirst(fixed.count))
    if wildcards == ["**"] || wildcards == ["**", "*"] {
      let wholeFolder = Self.pattern(path, isFolder: true)
      return Line(path: path, pattern: wholeFolder, owners: owners)
    }
    let written = Self.pattern(pattern, isFolder: relative.last == "/")
    return Line(path: path, picksFiles: !wildcards.isEmpty, pattern: written, owners: owners)
  }

  private func pathFromTop(
    _ path: String,
    from folder: String? = nil,
    at location: Location
  ) throws -> String {
    let joined = Path.join(folder ?? subfolder, path)
    guard let normalized = Path.normalized(joined) else {
      throw Failure(
        "the path '\(path)' leaves the git checkout",
        remedy: "Give a path inside it, from the folder of modules.yaml. One that climbs needs the checkout's .git.",
        at: location)
    }
    return normalized
  }

  private func notes(onFileAt path: String) -> [String] {
    let isReadByHosts = Self.hostFolders.contains(Path.parent(of: path))
    guard !subfolder.isEmpty, !isReadByHosts else { return [] }
    let better = Path.relativePath(from: subfolder, to: ".github/CODEOWNERS")
    return ["\(settings.file.location): note: hosts do not read \(path). They read one at the top, such as \(better)."]
  }

  private static func pattern(_ path: String, isFolder: Bool) -> String {
    guard !path.isEmpty else { return "*" }
    let escaped = path.escaping { $0 == " " || $0 == "#" ? "\\\($0)" : nil }
    return "/" + escaped.printable + (isFolder ? "/" : "")
  }
}
